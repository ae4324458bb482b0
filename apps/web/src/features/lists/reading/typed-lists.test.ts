// @vitest-environment node
import { describe, expect, test } from 'vitest';
import { describeReading } from '../../../pages/create/wording.ts';
import { AS_TYPED, listAsCsv, listAsText } from '../write-list.ts';
import { readList } from './read-list.ts';

/** A list in short: "cat=A pet|dog". */
function read(text, game = 'word', chosen = {}) {
  const { entries, refusals } = readList(text, game, chosen);
  expect(refusals).toEqual([]);
  return entries.map((entry) => Object.values(entry).join('=')).join('|');
}

const PETS = 'cat=A pet|dog=It barks';

describe.each(
  Object.entries({
    'a header is skipped and its clues are kept': [
      ...[
        'Word,Example',
        'Word,Sentence',
        'Word,Clue (optional)',
        'Word,Notes',
        'Word,Say it aloud',
        'Word,Definition or clue',
        'Word,What it means',
        'French word,English meaning',
        'Spelling word,Use it in a sentence',
        'French,English',
        'word, clue',
        'front,back',
      ].map((header) => [`${header}\ncat,A pet\ndog,It barks`, PETS]),
      ['Word,Level,Notes\ncat,easy,A pet\ndog,hard,It barks', PETS],
      ['id,front,back\n1,chat,cat\n2,chien,dog', 'chat=cat|chien=dog'],
    ],
    'a title is skipped': [
      ...['Animals\n', 'Weather\n'].map((title) => [`${title}\ncat\ndog\nhen`, 'cat|dog|hen']),
      ['ANIMALS\nCat\nDog', 'Cat|Dog'],
    ],
    'a first word is not taken for a heading': [
      'Monday\ncat\ndog',
      'Cat\ndog\nhen',
      'Ice cream\ncake\njelly',
      'Apples\npears\nplums',
      'Paris\ncity\nriver',
      'spelling\nreading\nwriting',
      'spelling\nmaths\nart',
      'word\nwork\nworm',
      'ask, question, answer\nreply, say, tell',
      'front, back, side, name',
      'Front, back, side, name',
    ].map((text) => [text, text.replace(/\n|, /g, '|')]),
    'pairs that hold labels are kept': [
      ['up, down\nfront, back\nleft, right', 'up=down|front=back|left=right'],
      ['cat = A pet\nidiom = hidden meaning', 'cat=A pet|idiom=hidden meaning'],
    ],
    'numbered columns are read in order': [
      ['1. cat\t6. dog\n2. hen\t7. pig\n3. cow\t8. fox', 'cat|hen|cow|dog|pig|fox'],
      ['1. cat 3. dog\n2. hen 4. pig', 'cat|hen|dog|pig'],
      ['1\tcat\t3\tdog\n2\then', 'cat|hen|dog'],
      ['1) cat\t\t2) dog\n3) hen\t4) pig', 'cat|dog|hen|pig'],
      ['1. cat\t2 ears and a tail\n2. dog\tIt barks', 'cat=2 ears and a tail|dog=It barks'],
    ],
    'subheadings are skipped': [
      'Week 1\ncat\ndog\n\nWeek 2\nhen\npig',
      'cat\ndog\nChallenge words:\nhen\npig',
      'Unit 1: Pets\ncat\ndog\nUnit 2: Farm\nhen\npig',
      'Easy\n1. cat\n2. dog\n\nHard\n1. hen\n2. pig',
    ].map((text) => [text, 'cat|dog|hen|pig']),
    'entries are not taken for subheadings': [
      ['cat\nshopping list\n\nMonday\ndog', 'cat|shopping list|Monday|dog'],
      ['Word,Clue\ncat,A pet\nWord,Clue\ndog,It barks', PETS],
    ],
    'markers are taken off': [
      ['A. cat\nB. dog', 'cat|dog'],
      ['I. cat\nII. dog', 'cat|dog'],
      ['\tcat\n\tdog\nhen', 'cat|dog|hen'],
      ['- **cat**: A pet\n- **dog**: It barks', PETS],
      ['o cat\no dog', 'cat|dog'],
      ['1 cat\n2 dog\n4 hen', 'cat|dog|hen'],
      ['J. Smith\nT. Rex', 'J. Smith|T. Rex'],
      ['3 bears\n5 rings\n7 seas', '3 bears|5 rings|7 seas'],
    ],
    'marks may be mixed': [
      ['cat = A pet\ndog - It barks\nhen: lays eggs', `${PETS}|hen=lays eggs`],
      ['cat = A pet\ndog = It barks\nhen - lays eggs', `${PETS}|hen=lays eggs`],
    ],
    'a run of words may have a label or an "and"': [
      ['Fruit: apple, pear, plum', 'apple|pear|plum'],
      ['cat, dog, hen\nHarder: ox, yak, gnu', 'cat|dog|hen|ox|yak|gnu'],
      ['fig, apple, pear and plum.', 'fig|apple|pear|plum'],
      ['salt and pepper, fish and chips', 'salt and pepper|fish and chips'],
      ['tea, jam, "fish and chips"', 'tea|jam|fish and chips'],
      ['apple: a red, round, sweet fruit', 'apple=a red, round, sweet fruit'],
      [
        'big: large, huge, vast\nwee: tiny, small, mini',
        'big=large, huge, vast|wee=tiny, small, mini',
      ],
    ],
    'clues may be lined up': [
      ['cat\t\tA pet\ndog\tIt barks\nelephant\tIt has a trunk', `${PETS}|elephant=It has a trunk`],
      ['Word\t\tClue\ncat\t\t\tA pet\ndog\tIt barks', PETS],
      ['cat     A pet\ndog     It barks', PETS],
      ['Word\tClue\tNotes\ncat\t\tNew\ndog\tIt barks', 'cat|dog=It barks'],
    ],
  }),
)('%s', (_, cases) => {
  test.each(cases)('%j', (text, expected) => {
    expect(read(text)).toBe(expected);
  });
});

test.each([
  'Easy come,easy go\nWaste not,want not',
  'easy come,easy go\nwaste not,want not',
  'Man proposes; God disposes\nSpeech is silver; silence is golden\nTo err is human; to forgive, divine',
])('proverbs are not cut at their own marks: %j', (text) => {
  expect(read(text, 'proverb')).toBe(text.replaceAll('\n', '|'));
});

test('the choices of a draft from the first release still hold', () => {
  expect(read('Time flies,hurry\nLove is blind,sigh', 'proverb', { separator: 'comma' })).toBe(
    'Time flies=hurry|Love is blind=sigh',
  );
  expect(read('Farm animals\ncat\ndog', 'word', { headings: 0 })).toBe('Farm animals|cat|dog');
  expect(read('cat, soft and furry', 'word', { entryColumn: 0, clueColumn: 1 })).toBe(
    'cat=soft and furry',
  );
  const keep = { skipsSubheadings: false };
  expect(read('cat\nWeek 2\ndog', 'word', keep)).toBe('cat|Week 2|dog');
  expect(read('big: large, huge, vast', 'word', keep)).toBe('big=large, huge, vast');
});

test.each([
  ['Week 1\ncat\n\nWeek 2\nhen', 'One word to a line. Left out: “Week 1”, “Week 2”.'],
  ['Fruit:\napple, pear, plum', 'Separated by commas. Left out: “Fruit:”.'],
])('the preview names the headings skipped in %j', (text, description) => {
  expect(describeReading(readList(text, 'word'), 'word')).toBe(description);
});

test.each([
  [['cat', 'Week 2', 'Bonus words', 'dog']],
  [['A. Smith', 'B. Jones']],
  [['o sole', 'o mio']],
])('saved entries that look like headings or markers read back: %j', (texts) => {
  const list = { name: 'A', game: 'word', entries: texts.map((text) => ({ text })) };
  expect(read(listAsCsv(list))).toBe(texts.join('|'));
  expect(read(listAsText(list), 'word', AS_TYPED)).toBe(texts.join('|'));
});
