// @vitest-environment node
import { expect, test } from 'vitest';
import { describeReading } from '../../pages/create/wording.ts';
import { AS_TYPED, listAsCsv, listAsText } from '../write-list.ts';
import { readList } from './read-list.ts';

/** A list in short: "cat=a pet|dog". */
function read(text, game = 'word', chosen = {}) {
  const { entries, refusals } = readList(text, game, chosen);
  expect(refusals).toEqual([]);
  return entries.map((entry) => Object.values(entry).join('=')).join('|');
}

const note = (text, chosen = {}) => describeReading(readList(text, 'word', chosen), 'word', chosen);

test.each([
  ...[
    'Week Two',
    'WEEK TWENTY-ONE',
    'week two',
    'Week Two: Water',
    'Unit IV',
    'Group B',
    'Day 2',
    'Second week',
    'Spring Term',
    'Term 1, Week 2',
  ].map((heading) => `cat\ndog\n${heading}\nfish`),
  'Week One\ncat\ndog\nWeek Two\nfish\nWeek Three',
  'Week One: cat, dog\nfish',
  'Pets\nWeek 1\n1. cat\n2. dog\nWeek 2\n1. fish',
  'Home\nWeek One\ncat\ndog\nWeek Two\nfish',
  'Land\n1. cat\n2. dog\nWater\n1. fish',
  'Land\nWeek 1\n1. cat\n2. dog\nWater\nWeek 2\n1. fish',
])('headings stay out of %j', (text) => {
  expect(read(text)).toBe('cat|dog|fish');
});

test.each([
  ['word', 'cat\nday one\nsecond class\nweekend\nSpring\ndog'],
  ['word', 'Monday\ncat\nSet aside\ndog'],
  ['proverb', 'Set a thief to catch a thief\nDay one is the hardest\nTime flies'],
])('%s entries that resemble headings are kept: %j', (game, text) => {
  expect(read(text, game)).toBe(text.replaceAll('\n', '|'));
});

test.each([
  '1. cat ________\n2. dog ________',
  'cat____\ndog _ _ _',
  'cat ........\ndog ……',
  '____ cat\n____ dog',
  'cat ____ ____\ndog ____ ____',
  'cat\t____\t____\ndog\t____\t____',
  'cat: ____\ndog: ____',
  '1. cat ____ 2. dog ____',
  'Name ______\ncat ____\ndog ____',
  '1. cat\n2. dog\n3. ______',
])('lines to write on are dropped from %j', (text) => {
  expect(read(text)).toBe('cat|dog');
});

test('a gap in a clue or inside a word is kept', () => {
  expect(read('mat = The cat sat on the ____\nsnake_case')).toBe(
    'mat=The cat sat on the ____|snake_case',
  );
});
