import { begin, play, proverb, save, word } from '@parlour/core';
import { spell } from '@parlour/core/spell';
import { describe, expect, test } from 'vitest';
import { reportAsRows } from './grid.tsx';
import { tallyOf } from './tally.ts';

function result(game, options, actions, helped = false) {
  const start = begin(game, game.deal('', options));
  const end = actions.reduce((round, action) => play(game, round, action), start);
  return { save: save(game, end), helped };
}

const words = ['accident', 'believe', 'separate'];
const answer = (text) =>
  ({ '?': { type: 'hint' }, '': { type: 'pass' } })[text] ?? { type: 'answer', text };
const spelt = (name, ...typed) => ({
  name,
  results: [result(spell, { words }, typed.map(answer))],
});
const entries = words.map((text) => ({ text }));
const tally = (game, pupils, list = entries) =>
  tallyOf({ name: 'Week 1', game, entries: list, pupils }, 'en');

describe('a class that spelt', () => {
  const counted = tally('spell', [
    spelt('Cy', 'acident', 'beleive'),
    spelt('Ben', 'accident', 'beleive', '?', 'separate', '', 'beleive'),
    spelt('=Ada', 'accident', 'belive', 'separate', 'believe'),
  ]);

  test('is counted by pupil and by word', () => {
    expect(counted.rows.map(({ pupil, score, tried }) => [pupil.name, score, tried])).toEqual([
      ['=Ada', 2, 3],
      ['Ben', 1, 3],
      ['Cy', 0, 2],
    ]);
    expect(counted.hardest).toMatchObject([
      {
        entry: { text: 'believe' },
        missed: 3,
        mistakes: [
          { text: 'beleive', count: 2 },
          { text: 'belive', count: 1 },
        ],
      },
      { entry: { text: 'accident' }, missed: 1, tried: 3 },
    ]);
  });

  test('makes the rows of a spreadsheet', () => {
    expect(reportAsRows('spell', counted)).toEqual([
      ['Pupil', 'Score', 'Tried', 'accident', 'believe', 'separate'],
      ['=Ada', 2, 3, 'Right', 'Right at a later try: belive', 'Right'],
      ['Ben', 1, 3, 'Right', 'Wrong: beleive, beleive', 'Right, with a hint'],
      ['Cy', 0, 2, 'Wrong: acident', 'Wrong: beleive', ''],
      ['Missed by', '', '', 1, 3, 0],
    ]);
  });
});

test('a later save replaces an earlier one, and a damaged one is counted apart', () => {
  const results = [
    ...spelt('', 'acident').results,
    ...spelt('', 'acident', 'believe', 'separate', 'accident').results,
    { save: { game: 'spell' }, helped: false },
  ];
  const { rows, unreadable } = tally('spell', [{ name: 'Ada', results }], []);
  expect(rows[0].marks.map(({ status }) => status)).toEqual(['corrected', 'right', 'right']);
  expect(unreadable).toBe(1);
});

test('words and proverbs are marked by how their rounds ended', () => {
  const letters = (text, tried, helped) =>
    result(
      word,
      { words: [text], mode: 'classic' },
      [...tried].map((letter) => ({ type: 'guess', letter })),
      helped,
    );
  const results = [letters('accident', 'zacident', true), letters('believe', 'qwxz')];
  expect(tally('word', [{ name: 'Ada', results }]).rows[0]).toMatchObject({
    score: 0,
    marks: [
      { status: 'right', hinted: true, mistakes: ['z'] },
      { status: 'wrong', mistakes: ['q', 'w', 'x', 'z'] },
      { status: 'untried' },
    ],
  });

  const guesses = ['Time is honey', 'Time is money'].map((text) => ({ type: 'guess', text }));
  const solved = result(proverb, { proverbs: ['Time is money'] }, guesses);
  expect(tally('proverb', [{ name: 'Ada', results: [solved] }], []).rows[0].marks).toEqual([
    { status: 'right', hinted: false, mistakes: ['Time is honey'] },
  ]);
});
