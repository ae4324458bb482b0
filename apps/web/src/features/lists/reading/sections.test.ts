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
  'Week,Word\n1.0,oar\n１,keel\n2.0,mast\n2,oar',
  'Week 1,oar,keel\nWeek 2,mast,oar',
  'Week,Words\n1,"oar, keel"\n2,"mast, oar"',
  'Week,Word 1,Word 2\n1,oar,keel\n2,mast,oar',
])('a term is parted into its weeks, and a word may come again: %j', (text) => {
  expect(weeksOf(text)).toEqual(['Week 1: oar,keel', 'Week 2: mast,oar']);
});

test.each([
  ['week 1\noar\nweek 2\nmast', 'week 1: oar|week 2: mast'],
  ['Week1\noar\nWeek2\nmast', 'Week1: oar|Week2: mast'],
  ['1. Woche\nHund\nMaus\n2. Woche\nHaus\nBaum', '1. Woche: Hund,Maus|2. Woche: Haus,Baum'],
  ['Week 1,Week 2,Extra\noar,mast,yacht', 'Week 1: oar|Week 2: mast|Extra: yacht'],
  [
    'Term,Week,Word\nAutumn,1,oar\n,2,keel\nSpring,1,mast',
    'Autumn, Week 1: oar|Autumn, Week 2: keel|Spring, Week 1: mast',
  ],
  ['Week,Word,Clue\n1,oar, It rows \n1,keel,Below\n2,mast,Tall', 'Week 1: oar,keel|Week 2: mast'],
  [
    'Autumn 1\nWeek 1\noar\nsail\nWeek 2\nkeel\nAutumn 2\nWeek 1\nmast',
    'Autumn 1, Week 1: oar,sail|Autumn 1, Week 2: keel|Autumn 2, Week 1: mast',
  ],
])('the parts of %j are named apart', (text, parts) => expect(weeksOf(text).join('|')).toBe(parts));

test('a column of sentences gives the clues, though it stands before the words', () => {
  const [first] = sectionsOf(
    readList('Sentence,Word,Week\nAn oar rows.,oar,1\nA mast.,mast,2', 'word'),
    'word',
  );
  expect(first.entries).toEqual([{ text: 'oar', clue: 'An oar rows.' }]);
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
