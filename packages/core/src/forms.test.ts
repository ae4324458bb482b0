import { expect, it } from 'vitest';
import { firstForm, formsOf } from './forms.ts';
import { begin, load, save } from './index.ts';
import { spell } from './spell/index.ts';
import { word } from './word/index.ts';

it.each([
  ['en', 'grey/gray', 'grey, gray'],
  ['en', 'go / went / gone', 'go, went, gone'],
  ['en', 'ice cream/ice-cream', 'ice cream, ice-cream'],
  ['en', 'friend(s)', 'friend, friends'],
  ['en', 'colo(u)r', 'color, colour'],
  ['en', '(to) run', 'run, to run'],
  ['en', 'baby(ies)', 'baby, babies'],
  ['en', 'out/in', 'out, in'],
  ['en', 'a/an', 'a, an'],
  ['en', 'km/h', 'km/h'],
  ['en', '24/7', '24/7'],
  ['en', '(aside)', '(aside), aside'],
  ['es', 'redondo/a', 'redondo, redonda'],
  ['es', 'amigo(a)', 'amigo, amiga'],
  ['es', 'alemán/a', 'alemán, alemana'],
  ['es', 'el/la profesor/a', 'el profesor, la profesora'],
  ['es', 'el actor/la actriz', 'el actor, la actriz'],
  ['es', 'muy bueno/-a', 'muy bueno, muy buena'],
  ['fr', 'heureux/-euse', 'heureux, heureuse'],
  ['fr', 'ami(e)(s)', 'ami, amis, amie, amies'],
  ['fr', 'il/elle', 'il, elle'],
  ['de', 'Lehrer/in', 'Lehrer, Lehrerin'],
])('in %s, %s is %s', (language, entry, forms) => {
  expect(formsOf(entry, language).join(', ')).toBe(forms);
  expect(firstForm(entry)).toBe(forms.split(', ')[0]);
});

const tried = (entry, text, options) =>
  spell.view(
    spell.reduce(spell.start(spell.deal('', { words: [entry], ...options })), {
      type: 'answer',
      text,
    }),
  ).last;

it.each([
  ['en', 'grey/gray', 'gray'],
  ['es', 'redondo/a', 'redonda'],
  ['en', 'friend(s)', 'friend'],
  ['he', 'ג׳ירפה', "ג'ירפה"],
  ['he', 'בית־ספר', 'בית-ספר'],
  ['he', 'תנ״ך', 'תנ"ך'],
  ['he', 'שָׁלוֹם', 'שלום'],
  ['ar', 'كِتَاب', 'كتاب'],
  ['ru', 'молоко\u0301', 'молоко'],
  ['bg', 'кнѝга', 'книга'],
])('in %s, %s is spelt by %s, though not in work set with marking 1', (language, entry, text) => {
  expect(tried(entry, text, { language }).right).toBe(true);
  expect(tried(entry, entry, { language }).right).toBe(true);
  expect(tried(entry, text, { language, marking: 1 }).right).toBe(false);
});

it.each([
  ['es', 'redondo/a', 'a'],
  ['es', 'redondo/a', 'redondoa'],
  ['fr', 'été', 'ete'],
  ['ru', 'мой', 'мои'],
  ['mk', 'ѓавол', 'гавол'],
])('in %s, %s is not spelt by %s', (language, entry, text) => {
  expect(tried(entry, text, { language }).right).toBe(false);
});

it('gives the first form, hides all in the clue, and corrects against the nearest', () => {
  const entry = { text: 'grey/gray', clue: 'A gray day.' };
  expect(spell.view(spell.start(spell.deal('', { words: [entry] })))).toMatchObject({
    word: 'grey',
    clue: 'A ___ day.',
    sentence: 'A gray day.',
  });
  expect(tried(entry, 'grai').word).toBe('gray');
});

it.each([spell, word])('keeps the marking of a saved round of $id', (game) => {
  for (const marking of [1, 2]) {
    const round = begin(game, game.deal('', { words: ['grey/gray'], marking }));
    expect(load(game, JSON.stringify(save(game, round))).playthrough).toEqual(round);
  }
});

it('deals the first form as a word puzzle', () => {
  const words = ['friend(s)'];
  expect(word.deal('', { words })).toMatchObject({ word: 'friend', entry: 'friend(s)' });
  expect(word.deal('', { words, marking: 1 }).word).toBe('friend(s)');
});
