import { alphabetOf, keyboardRows } from '@parlour/core/language';
import { word } from '@parlour/core/word';
import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { openWord, press, settle, type, viewOf } from '../../test/puzzles.js';
import { LANGUAGES } from '../locales/index.ts';

async function classic(text, language) {
  const game = await openWord({ words: [text], language, mode: 'classic' });
  await settle();
  return game;
}

const rows = () => [...document.querySelectorAll('.pl-keys-rows')].map((row) => row.textContent);
const unseenField = () => screen.getByLabelText('Letter with an accent');

it.each([
  ['es', 'año', 'AÑO', 'ltr'],
  ['de', 'Fuß', 'FUß', 'ltr'],
  ['fr', 'cœur', 'COUR', 'ltr'],
  ['pl', 'łódź', 'ŁÓDŹ', 'ltr'],
  ['tr', 'ışık için', 'IŞKİÇN', 'ltr'],
  ['ru', 'ёлка', 'ЕЛКА', 'ltr'],
  ['el', 'ήλιος', 'ΗΛΙΟΣ', 'ltr'],
  ['he', 'שלום', 'שלומ', 'rtl'],
  ['ar', 'قمر', 'قمر', 'rtl'],
])('in %s, hides all of %s, and wins it with the keys %s', async (language, text, keys, dir) => {
  const game = await classic(text, language);
  const rack = game.container.querySelector('.pl-rack');
  expect(rack).toHaveAccessibleName(/all blank$|^\d+ letters: (blank|space|, )+$/);
  expect(rack).toHaveAttribute('lang', language);
  expect(rack).toHaveAttribute('dir', dir);
  for (const key of keys) press(key);
  expect(game.status()).toBe('won');
  expect(game.container).toHaveTextContent('No misses!');
  expect(game.getByText(text)).toHaveAttribute('dir', dir);
});

it('sets keys out as the language’s keyboard does, or by the setting as its alphabet', async () => {
  const game = await classic('ami', 'fr');
  expect(rows()).toEqual(['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN']);
  press('Options');
  await settle();
  press('Keys in alphabetical order');
  expect(rows()).toEqual(['ABCDEFGHIJKLMNOPQRSTUVWXYZ']);
  expect(game.host.settings.get().keyOrder).toBe('alphabet');
});

it.each(Object.keys(LANGUAGES))(
  'shows the keys of a round in %s before it is dealt',
  (language) => {
    const { keys } = word.view(word.start(word.deal('', { language })));
    expect(keyboardRows(alphabetOf(language), language)).toEqual(keyboardRows(keys, language));
  },
);

it('runs a Hebrew keyboard from the left, and its alphabet from the right', async () => {
  const game = await classic('שלום', 'he');
  const keys = game.getByLabelText('Letters');
  expect(keys).toHaveAttribute('dir', 'ltr');
  act(() => game.host.settings.set({ keyOrder: 'alphabet' }));
  expect(keys).toHaveAttribute('dir', 'rtl');
});

it('speaks Turkish capitals, and keeps a hint of any letter', async () => {
  const game = await classic('iğğ', 'tr');
  type('ii');
  press('Hint');
  await settle();
  expect(game.heard.slice(1)).toEqual(['You have already tried İ.', 'Hint: try Ğ.']);
});

describe('a real keyboard', () => {
  it('is refused at no cost in another script', async () => {
    const game = await classic('кот', 'ru');
    type('kК');
    expect(game.heard[0]).toBe('Choose one of the letters below.');
    expect(viewOf(game)).toMatchObject({ tried: ['к'], guessesLeft: 4 });
  });

  it('types with AltGr and with a Mac’s Option, but not with Alt', async () => {
    const game = await classic('łódź', 'pl');
    fireEvent.keyDown(document.body, {
      key: 'ł',
      ctrlKey: true,
      altKey: true,
      modifierAltGraph: true,
    });
    fireEvent.keyDown(document.body, { key: 'ó', altKey: true });
    fireEvent.keyDown(document.body, { key: 'd', altKey: true });
    expect(viewOf(game).tried).toEqual(['ł', 'ó']);
  });

  it('makes one guess of a composed letter, and gives the focus back', async () => {
    const game = await classic('año', 'es');
    act(() => game.getByText('Q').focus());
    type(['Dead'], document.activeElement);
    expect(unseenField()).toHaveFocus();
    fireEvent.compositionStart(unseenField());
    fireEvent.input(unseenField(), { target: { value: '˜' } });
    fireEvent.input(unseenField(), { target: { value: 'ñ' } });
    expect(viewOf(game).tried).toEqual([]);
    fireEvent.compositionEnd(unseenField());
    fireEvent.input(unseenField());
    expect(game.heard).toEqual(['Ñ is in the word. 3 letters: blank, Ñ, blank.']);
    expect(game.getByText('Q')).toHaveFocus();
  });

  it.each([
    ['es', 'n', ['ñ']],
    ['de', 'U', ['ü']],
    ['fr', 'e', ['e']],
    ['pl', 'z', []],
  ])(
    'in %s, takes a dead key that lost its accent and %s as %j',
    async (language, value, tried) => {
      const game = await classic('abc', language);
      type(['Dead']);
      fireEvent.input(unseenField(), { target: { value } });
      expect(viewOf(game).tried).toEqual(tried);
    },
  );

  it('forgets a dead key on Escape', async () => {
    const game = await classic('año', 'es');
    type(['Dead']);
    type(['Escape'], unseenField());
    type('n');
    expect(viewOf(game).tried).toEqual(['n']);
  });
});
