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
  'Spellings – Spring\nWeek 1\n1. cat\n2. dog\nWeek Two\n1. fish',
  'Clue,Word\nWeek 1\n,cat\n,dog\nWeek 2\n,fish',
  'Week One: cat, dog, fish',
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
  ['Weather (Year 3)\nrain (wet)\nsun (hot)', 'rain=wet|sun=hot'],
  ['friend(s)\ncolo(u)r\n(to) run', 'friend(s)|colo(u)r|(to) run'],
])('a bracket after a word is its clue: %j', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test('brackets can be kept, and always are in a proverb or a saved list', () => {
  const text = 'cat (small, furry)';
  const keep = { bracketsAreClues: false };
  expect(read(text, 'word', keep)).toBe(text);
  expect(note(text)).toContain('Brackets are read as clues.');
  expect(note(text, keep)).toContain('Brackets are kept in the words.');
  expect(read('Time flies (when you are having fun)', 'proverb')).toBe(
    'Time flies (when you are having fun)',
  );
  const list = { game: 'word', entries: [{ text }] };
  expect(read(listAsCsv(list))).toBe(text);
  expect(read(listAsText(list), 'word', AS_TYPED)).toBe(text);
});

test.each([
  ['Spellings – Spring\ncat – a pet\ndog – it barks', 'Spellings – Spring'],
  ['Year 3, week 2\ncat,a pet\ndog,it barks', 'Year 3, week 2'],
  ['"Year 3, week 2",,\ncat,a pet\ndog,it barks', 'Year 3, week 2'],
])('the heading of %j is quoted, and names the list, as written', (text, title) => {
  expect(note(text)).toContain(`Skipped as a heading: “${title}”.`);
  expect(readList(text, 'word').title).toBe(title);
});

test('a heading further down is quoted as written', () => {
  expect(note('cat - a pet\nWeek 2 - Farm\nhen - a bird')).toContain('“Week 2 - Farm”');
});

test('lines above a chosen start are counted, and are neither headings nor the name', () => {
  const text = 'ant\nbee\ncat\n\ndog\neel\nfox\nWeek 2\ngnu';
  expect(note(text, { headings: 5 })).toBe(
    'One word to a line. Skipped lines 1 to 6. Skipped as a heading: “Week 2”.',
  );
  expect(note(text, { headings: 1 })).toContain('Skipped line 1.');
  expect(readList(text, 'word', { headings: 5 }).title).toBeUndefined();
});

test.each([
  ['word', 'cat\tdog\nhen\tpig', [0, 1]],
  ['word', 'cat\tA pet\nhen\tA bird', undefined],
  ['word', 'French\tEnglish\nchat\tcat', undefined],
  ['word', 'chat = cat\nchien = dog', undefined],
  ['proverb', 'Hurry up\tTime flies\nBe thrifty\tWaste not, want not', [0, 1]],
])('only unlabelled %s columns are in doubt: %j', (game, text, columns) => {
  expect(readList(text, game).doubtfulColumns).toEqual(columns);
});

test('clues that say they are meanings may come before their proverbs', () => {
  expect(read('It means hurry\tTime flies\nSaid of couples\tLove is blind', 'proverb')).toBe(
    'Time flies=It means hurry|Love is blind=Said of couples',
  );
});
