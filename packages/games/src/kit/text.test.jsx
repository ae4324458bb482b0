import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { compileCatalogue } from '../../scripts/compile-messages.ts';
import { createText, createTexts, sentences } from './text.ts';

const messages = compileCatalogue({
  left: '{count, plural, one {# flip} other {# flips}} left',
  hello: 'Hello, {name}.',
  level: 'Level <b>{level}</b>',
});

test('plurals, lists, numbers and dates follow the language', () => {
  const date = new Date(2026, 11, 27);
  const say = (t) => [
    t('left', { count: 0 }),
    t.list([1, 2, 5]),
    t.list(['a', 'b'], 'or'),
    t.list(['a', 'b'], 'plain'),
    t.number(0.5),
    t.date(date, { day: 'numeric', month: 'long' }),
  ];
  expect(say(createText('en', messages))).toEqual([
    '0 flips left',
    '1, 2 and 5',
    'a or b',
    'a, b',
    '0.5',
    '27 December',
  ]);
  expect(say(createText('fr', messages))).toEqual([
    '0 flip left',
    '1, 2 et 5',
    'a ou b',
    'a, b',
    '0,5',
    '27 décembre',
  ]);
});

test('a player’s text stays text', () => {
  const t = createText('en', messages);
  expect(t('hello', { name: '<b>{name}</b>' })).toBe('Hello, <b>{name}</b>.');
  const { container } = render(t.rich('level', { level: '<i>', b: (text) => <b>{text}</b> }));
  expect(container.innerHTML).toBe('Level <b>&lt;i&gt;</b>');
});

test('a language replaces the messages that it has, and leaves the others', () => {
  const catalogue = { name: 'test', messages };
  const text = createTexts({
    language: 'es',
    catalogues: { test: compileCatalogue({ hello: 'Hola, {name}.' }) },
  });
  expect(text(catalogue)('hello', { name: 'Ana' })).toBe('Hola, Ana.');
  expect(text(catalogue)('left', { count: 1 })).toBe('1 flip left');
  expect(text(catalogue)).toBe(text(catalogue));
});

test('a message that is not ICU is named', () => {
  expect(() => compileCatalogue({ broken: '{count, plural' })).toThrow('"broken" is not valid ICU');
});

test('sentences that are missing leave no gap', () => {
  expect(sentences('One.', false, '', null, 'Two.')).toBe('One. Two.');
});

test.each([
  ['fr', 1, { day: 'numeric', month: 'short', year: 'numeric' }, '1er janv. 2027'],
  ['fr-CA', 1, { weekday: 'long', day: 'numeric', month: 'long' }, 'vendredi 1er janvier'],
  ['fr', 21, { day: 'numeric', month: 'long' }, '21 janvier'],
  ['fr', 1, { day: 'numeric', month: 'numeric' }, '01/01'],
  ['es', 1, { day: 'numeric', month: 'long' }, '1 de enero'],
])('only French writes the first of a month as an ordinal: %s, %i', (tag, day, style, spelt) => {
  expect(createText(tag, messages).date(new Date(2027, 0, day), style)).toBe(spelt);
});
