// @vitest-environment node
import { expect, test } from 'vitest';
import { describeReading } from '../../../pages/create/wording.ts';
import { AS_TYPED, listAsCsv, listAsText } from '../write-list.ts';
import { readList } from './read-list.ts';

/** A list in short: "cat=a pet|dog". */
function read(text, game = 'word', chosen = {}) {
  const { entries, refusals } = readList(text, game, chosen);
  expect(refusals).toEqual([]);
  return entries.map((entry) => Object.values(entry).join('=')).join('|');
}

const note = (text, chosen = {}) => describeReading(readList(text, 'word', chosen), 'word');

test.each([
  ...[
    'Week Two',
    'WEEK TWENTY-ONE',
    'Week Two: Water',
    'Unit IV',
    'Group B',
    'Day 2',
    'Second week',
    'Spring Term',
    'Term 1, Week 2',
  ].map((heading) => `cat\ndog\n${heading}\nfish`),
  'Week One\ncat\ndog\nWeek Two\nfish\nWeek Three',
  'Spellings – Spring\nWeek 1\n1. cat\n2. dog\nWeek Two\n1. fish',
  'Clue,Word\nWeek 1\n,cat\n,dog\nWeek 2\n,fish',
  'Week One: cat, dog, fish',
  'Pets\nWeek 1\n1. cat\n2. dog\nWeek 2\n1. fish',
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
  '1. cat\n2. dog\n3. ______',
])('lines to write on are dropped from %j', (text) => {
  expect(read(text)).toBe('cat|dog');
});

test('a gap in a clue or inside a word is kept', () => {
  expect(read('mat = The cat sat on the ____\nsnake_case')).toBe(
    'mat=The cat sat on the ____|snake_case',
  );
});

test.each([
  ['cat (a pet)', 'cat=a pet'],
  ['cat(a pet)\ndog [it barks].\nhen', 'cat=a pet|dog=it barks|hen'],
  ['1. cat (a pet) ____\n2. dog ____ (it barks)', 'cat=a pet|dog=it barks'],
  ['cat (small, furry)\ndog (pet: loud - very)', 'cat=small, furry|dog=pet: loud - very'],
  ['cat (a pet (small, furry))', 'cat=a pet (small, furry)'],
  ['cat (a pet), dog (big, loud), hen', 'cat=a pet|dog=big, loud|hen'],
  ['cat (a pet)\ndog = it barks (loudly)', 'cat=a pet|dog=it barks (loudly)'],
  ['cat (noun) = a pet', 'cat=a pet (noun)'],
  ['Word,Clue\ncat (noun),a pet', 'cat=a pet (noun)'],
  ['noun (names words)\nverb (does things)', 'noun=names words|verb=does things'],
  ['friend(s)\ncolo(u)r\n(to) run', 'friend(s)|colo(u)r|(to) run'],
])('a bracket after a word is its clue: %j', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test('brackets can be kept, and always are in a proverb or a saved list', () => {
  const text = 'cat (small, furry)';
  const keep = { bracketsAreClues: false };
  expect(read(text, 'word', keep)).toBe(text);
  expect(readList(text, 'word').questions).toEqual([{ kind: 'bracketsAreClues' }]);
  expect(read('Time flies (when you are having fun)', 'proverb')).toBe(
    'Time flies (when you are having fun)',
  );
  const list = { name: 'A', game: 'word', entries: [{ text }] };
  expect(read(listAsCsv(list))).toBe(text);
  expect(read(listAsText(list), 'word', AS_TYPED)).toBe(text);
});

test.each([
  ['Year 3, week 2\ncat,a pet\ndog,it barks', 'Year 3, week 2'],
  ['"Year 3, week 2",,\ncat,a pet\ndog,it barks', 'Year 3, week 2'],
])('the heading of %j is quoted, and names the list, as written', (text, title) => {
  expect(note(text)).toContain(`Left out: “${text.split('\n')[0]}”.`);
  expect(readList(text, 'word').title).toBe(title);
});

test('a heading further down is quoted as written', () => {
  expect(note('cat - a pet\nWeek 2 - Farm\nhen - a bird')).toContain('“Week 2 - Farm”');
});

test('lines above a chosen start are named, and are not the list’s name', () => {
  const text = 'ant\nbee\ncat\n\ndog\neel\nfox\nWeek 2\ngnu';
  expect(note(text, { headings: 5 })).toBe(
    'One word to a line. Left out: “ant”, “bee”, “cat”, “dog”, “eel”, and 1 more.',
  );
  expect(note(text, { headings: 1 })).toContain('Left out: “ant”, “Week 2”.');
  expect(readList(text, 'word', { headings: 5 }).title).toBeUndefined();
});

test.each([
  ['word', 'cat\tdog\nhen\tpig', true],
  ['word', 'cat\tA pet\nhen\tA bird', false],
  ['word', 'French\tEnglish\nchat\tcat', false],
  ['word', 'chat = cat\nchien = dog', false],
  ['proverb', 'Hurry up\tTime flies\nBe thrifty\tWaste not, want not', true],
])('only unlabelled %s columns are in doubt: %j', (game, text, isAsked) => {
  expect(readList(text, game).questions.some(({ kind }) => kind === 'columns')).toBe(isAsked);
});
