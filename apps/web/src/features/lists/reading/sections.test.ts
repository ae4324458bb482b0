// @vitest-environment node
import { expect, test } from 'vitest';
import { STARTER_LISTS } from '../starter-lists.ts';
import { listAsText } from '../write-list.ts';
import { readList } from './read-list.ts';
import { sectionsOf } from './sections.ts';

const weeksOf = (text) =>
  sectionsOf(readList(text, 'word'), 'word').map(
    ({ name, entries }) => `${name}: ${entries.map((entry) => entry.text).join()}`,
  );

test.each([
  'Week 1\noar\nkeel\n\nWeek 2\nmast\noar',
  'Autumn spellings\nName: ____\nWeek 1:\n1. oar\n2. keel\nWeek 2:\n1. mast\n2. oar',
  'Week 1\noar = It rows\nkeel = Below\nWeek 2\nmast = Above\noar = It rows',
  'Week 1: oar, keel\nWeek 2: mast, oar',
  'Week 1\tWeek 2\noar\tmast\nkeel\toar',
  'Week,Word,Clue\n1,oar,rows\n1,keel,below\n2,mast,above\n2,oar,rows',
  'Week\tWord\n1\toar\n\tkeel\n2\tmast\n\toar',
])('a term is parted into its weeks, and a word may come again: %j', (text) => {
  expect(weeksOf(text)).toEqual(['Week 1: oar,keel', 'Week 2: mast,oar']);
});

test.each([
  'Week 1\noar\nkeel',
  'Word,Clue\noar,rows\nkeel,below',
  'Oar: it rows, or paddles\nKeel: below, unseen',
])('one list is not parted: %j', (text) => expect(weeksOf(text)).toEqual([]));

test('each starter list has ten words, each in a sentence, and reads back in the editor', () => {
  expect(STARTER_LISTS).toHaveLength(36);
  for (const list of STARTER_LISTS) {
    expect(list.entries.filter(({ text, clue }) => text && clue.includes(text))).toHaveLength(10);
    expect(readList(listAsText(list), 'word').entries).toEqual(list.entries);
  }
});
