// @vitest-environment node
import { describe, expect, test } from 'vitest';
import { readList } from './read-list.ts';

const WORDS = ['apple', 'café', 'ice cream', "o'clock", 'kiwi', 'plum'];
const CLUES = [
  'A red, round fruit',
  'It sells coffee',
  'A cold treat',
  'On the hour',
  'Furry',
  'A stone fruit',
];
const PROVERBS = [
  'Easy come, easy go',
  'Actions speak louder than words',
  'To err is human; to forgive, divine',
  'Waste not, want not',
];
const MEANINGS = ['Soon won, soon lost', 'Deeds count', 'Be kind', 'Be thrifty'];

const each = (items, write, end = '\n') => items.map(write).join(end);
const plain = (texts) => texts.map((text) => ({ text }));
const paired = (texts, clues) => texts.map((text, at) => ({ text, clue: clues[at] }));
const quoted = (text) => (/[,;]/.test(text) ? `"${text}"` : text);

/** Ways of setting out any list that has no clues. */
const layouts = (texts, label) => ({
  'one to a line': texts.join('\n'),
  'Windows line endings': `${texts.join('\r\n')}\r\n`,
  'old Mac line endings': texts.join('\r'),
  'blank lines between': `\n${texts.join('\n\n')}`,
  'one blank line': `${texts[0]}\n\n${texts.slice(1).join('\n')}`,
  'stray spaces': each(texts, (text) => ` \u00a0${text.replace(' ', '\u00a0 ')}\u200b \t`),
  'decomposed accents': texts.join('\n').normalize('NFD'),
  'numbers with stops': each(texts, (text, at) => `${at + 1}. ${text}`),
  'numbers with brackets': each(texts, (text, at) => `(${at + 1})${text}`),
  'numbers with dashes': each(texts, (text, at) => `${at + 1} - ${text}`),
  'bare numbers': each(texts, (text, at) => `${at + 1} ${text}`),
  'numbers on one line': each(texts, (text, at) => `${at + 1}. ${text}`, ' '),
  letters: each(texts, (text, at) => `${'abcdef'[at]}) ${text}`),
  bullets: each(texts, (text) => `• ${text}`),
  'dashes with no space': each(texts, (text) => `-${text}`),
  'Word’s bullets': each(texts, (text) => `\uf0b7\t${text}`),
  'a column of numbers': `No.\t${label}\n${each(texts, (text, at) => `${at + 1}\t${text}`)}`,
  quotes: each(texts, (text) => `"${text}"`),
  'curly quotes': each(texts, (text) => `“${text}”`),
  'an empty second column': each(texts, (text) => `${quoted(text)},`),
  'a thousand empty columns': each(texts, (text) => quoted(text) + ','.repeat(1000)),
  'a header': `${label.toUpperCase()}\n${texts.join('\n')}`,
  'a title': `Year 3, week 2\n${texts.join('\n')}`,
  'an underlined title with a colon': `Mixed bag:\n-----\n${texts.join('\n')}`,
  'a title and a header': `Our favourites\n\n${label}\n${texts.join('\n')}`,
  'a title over numbers': `Favourites\n${each(texts, (text, at) => `${at + 1}. ${text}`)}`,
  'a fence': `\`\`\`csv\n${texts.join('\n')}\n\`\`\``,
});

/** Ways of setting out any list that has clues. */
function cluedLayouts(texts, clues, label) {
  const rows = (write) => each(texts, (text, at) => write(text, clues[at], at + 1));
  return {
    'equals signs': rows((text, clue) => `${text} = ${clue}`),
    dashes: rows((text, clue, n) => `${n}. ${text} – ${clue}`),
    colons: rows((text, clue) => `${text}: ${clue}`),
    tabs: rows((text, clue) => `${text}\t${clue}`),
    commas: rows((text, clue) => `${quoted(text)},${quoted(clue)}`),
    'commas with no quotes': rows((text, clue) => `${text},${clue}`),
    'commas with spaces': `${label}, Clue\n${rows((text, clue) => `${quoted(text)}, ${quoted(clue)}`)}`,
    semicolons: `sep=;\n${rows((text, clue) => `${quoted(text)};${clue}`)}`,
    'a title and a header': `Autumn,,\n,,\n${label},Hint,\n${rows((text, clue) => `"${text}","${clue}",`)}`,
    'the clue first': `Level;Meaning;${label}\n${rows((text, clue) => `easy;${clue};${quoted(text)}`)}`,
    'a table in bars': `| ${label} | Clue |\n|---|---|\n${rows((text, clue) => `| ${text} | ${clue} |`)}`,
    'line breaks in quotes': rows((text, clue) => `${quoted(text)},"${clue.replace(' ', '\n')}"`),
  };
}

describe.each([
  ['word', 'Word', WORDS, CLUES],
  ['proverb', 'Proverb', PROVERBS, MEANINGS],
])('a %s list', (game, label, texts, clues) => {
  test.each(Object.entries(layouts(texts, label)))('reads the same with %s', (_, text) => {
    expect(readList(text, game)).toMatchObject({ entries: plain(texts), refusals: [] });
    expect(readList(text, game).entries.filter(({ clue }) => clue)).toEqual([]);
  });

  test.each(Object.entries(cluedLayouts(texts, clues, label)))(
    'keeps its clues with %s',
    (_, text) => {
      expect(readList(text, game)).toMatchObject({ entries: paired(texts, clues), refusals: [] });
    },
  );
});

test.each([
  WORDS.join(', '),
  WORDS.join(','),
  WORDS.join('; '),
  WORDS.join('\t'),
  WORDS.join(',\n'),
  `Week 3: ${WORDS.join(', ')}`,
  `Words\n${WORDS.join(', ')}`,
  "apple, café, ice cream, o'clock, kiwi, and plum.",
  "apple, café, ice cream,\no'clock, kiwi, plum",
  "apple\tcafé\tice cream\no'clock\tkiwi\tplum",
])('a run of words is split: %j', (text) => {
  expect(readList(text, 'word').entries).toEqual(plain(WORDS));
});

test.each([
  ['word', ['work', 'worm', 'word', 'world']],
  ['word', ['ice cream', 'list', 'answer', 'term']],
  ['word', ['7 wonders', '-ing', 'A. A. Milne', '3.5 stars']],
  ['word', ['<b>bold</b>']],
  ['proverb', ['Actions speak louder than words', 'Easy come, easy go']],
  ['proverb', ['Easy come, easy go']],
  ['proverb', ['Easy come,easy go']],
  ['proverb', ['Man proposes; God disposes', 'Look - then leap', 'Time flies']],
  ['proverb', ['"Almost" never killed a fly', '"Time flies', 'Love is blind']],
  ['proverb', ['A picture is worth 1,000 words', 'A journey of 1,000 miles begins with a step']],
])('%s entries that only look like something else are kept: %j', (game, texts) => {
  expect(readList(texts.join('\n'), game).entries).toEqual(plain(texts));
});

test.each([
  ['apple, a red, round fruit', [{ text: 'apple', clue: 'a red, round fruit' }]],
  ['word = a unit of speech\nline', [{ text: 'word', clue: 'a unit of speech' }, { text: 'line' }]],
  ['sum = 1 + 1 = 2', [{ text: 'sum', clue: '1 + 1 = 2' }]],
  ['chat,cat\nchien,dog', paired(['chat', 'chien'], ['cat', 'dog'])],
])('a word is told from its clue in %j', (text, entries) => {
  expect(readList(text, 'word').entries).toEqual(entries);
});

test('each of the reader’s choices is reported, and can be overruled', () => {
  const text = 'Week 2\nchat,cat\nchien,dog';
  const texts = (chosen) => readList(text, 'word', chosen).entries.map((entry) => entry.text);
  expect(readList(text, 'word')).toMatchObject({
    title: 'Week 2',
    lines: [2, 3],
    reading: { separator: 'comma', entryColumn: 0, clueColumn: 1 },
  });
  expect(texts({ entryColumn: 'all' })).toEqual(['chat', 'cat', 'chien', 'dog']);
  expect(texts({ entryColumn: 1, clueColumn: 0 })).toEqual(['cat', 'dog']);
  expect(texts({ leftOut: ['chat,cat'] })).toEqual(['chien', 'dog']);
  expect(texts({ separator: 'none' })).toEqual(['chat,cat', 'chien,dog']);
  expect(texts({ kept: ['Week 2'] })).toEqual(['Week 2', 'chat', 'chien']);
});

test('a bad line is refused with its number and reason, and the good ones are kept', () => {
  const lines = [
    'apple',
    '',
    '猫',
    'APPLE',
    'x'.repeat(101),
    'be\u0007ll',
    'cafÃ©',
    '#N/A',
    '= lost',
    `fig = ${'y'.repeat(201)}`,
    '2024',
    'z'.repeat(100),
  ];
  const { entries, refusals } = readList(lines.join('\n'), 'word');
  expect(entries).toEqual(plain(['apple', 'z'.repeat(100)]));
  expect(refusals.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '3 unsupported-script',
    '4 duplicate',
    '5 too-long',
    '6 control-character',
    '7 garbled',
    '8 spreadsheet-error',
    '9 empty',
    '10 clue-too-long',
    '11 nothing-to-guess',
  ]);
  expect(refusals[1].firstLine).toBe(1);
});

test('a proverb that cannot be told from its clue is refused, not cut', () => {
  const read = readList(
    'Proverb, Clue\nEasy come, easy go, Soon lost\nTime flies, Hurry',
    'proverb',
  );
  expect(read.entries).toEqual([{ text: 'Time flies', clue: 'Hurry' }]);
  expect(read.refusals).toMatchObject([{ line: 2, reason: 'extra-parts' }]);
});

test('a list holds 5,000 entries and no more', () => {
  const many = (count, end) => Array.from({ length: count }, (_, n) => `w${n}`).join(end);
  expect(readList(`Word\n${many(5000, '\n')}`, 'word').entries).toHaveLength(5000);
  for (const text of [many(5001, '\n'), many(5001, ', '), many(100_000, '\n')]) {
    expect(readList(text, 'word')).toEqual({ ok: false, error: 'too-many' });
  }
  expect(readList(many(20_000, ','), 'word')).toEqual({ ok: false, error: 'long-line' });
  expect(readList('a'.repeat(2 ** 21 + 1), 'word')).toEqual({ ok: false, error: 'too-large' });
});
