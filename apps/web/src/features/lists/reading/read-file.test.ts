// @vitest-environment node
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { rowsXml, workbook } from '../../../../test/workbook.ts';
import { likeliestSheet, readFile } from './read-file.ts';
import { readList } from './read-list.ts';

const TEXT = 'café\no’clock\nnaïve\n';
const open = (name, bytes) => readFile(new File([bytes], name));
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a mark', `\ufeff${TEXT}`],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['UTF-16, high byte first', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with no mark', utf16(TEXT)],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('text in %s is read', async (_, bytes) => {
  expect(await open('list.txt', bytes)).toEqual({
    ok: true,
    sheets: [{ name: 'list.txt', text: TEXT }],
  });
});

test('a workbook is read with its clues', async () => {
  const { sheets } = await open(
    'a.xlsx',
    readFileSync(new URL('fixtures/words.xlsx', import.meta.url)),
  );
  const { entries, lines } = readList(sheets[0].text, 'word');
  expect(entries[0]).toEqual({ text: 'apple', clue: 'A red, round fruit' });
  expect(entries[6]).toEqual({ text: 'Paris', clue: 'The "City of Light"' });
  expect(lines).toEqual([2, 3, 4, 5, 6, 7, 8]);
});

test('a cover sheet is passed over, a cell stays whole, and the word "true" is kept', async () => {
  const words = rowsXml([['one'], ['ready, steady, go'], ['two']]);
  const truth = '<row r="4"><c r="A4" t="b"><v>1</v></c></row>';
  const { sheets } = await open(
    'a.xlsx',
    workbook({ Cover: rowsXml([['Hello']]), Blank: '', Words: words + truth }),
  );
  expect(sheets.map(({ name }) => name)).toEqual(['Cover', 'Words']);
  const { entries } = readList(sheets[likeliestSheet(sheets)].text, 'word');
  expect(entries.map(({ text }) => text)).toEqual(['one', 'ready, steady, go', 'two', 'true']);
});

const farCell = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>';
const small = workbook({ Words: rowsXml([['apple']]) });

test.each([
  ['too-large', 'a.txt', 'a'.repeat(2 ** 21 + 1)],
  ['unpacks-too-large', 'a.xlsx', workbook({ Bomb: ' '.repeat(21 * 2 ** 20) }, 1)],
  ['unpacks-too-large', 'a.xlsx', workbook({ Far: farCell })],
  ['empty', 'a.csv', ' \r\n'],
  ['empty', 'a.xlsx', workbook({ Blank: '' })],
  ['damaged', 'a.xlsx', small.subarray(0, 100)],
  ['not-a-workbook', 'a.zip', zipSync({ 'word/document.xml': strToU8('<p/>') })],
  ['other-spreadsheet', 'a.ods', 'x'],
  ['other-spreadsheet', 'locked.xlsx', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['document', 'a.DOCX', 'x'],
  ['document', 'a.txt', '{\\rtf1 apple}'],
  ['picture', 'a.jpg', 'x'],
  ['backup', 'parlour.json', '{}'],
  ['not-text', 'a.bin', Uint8Array.from({ length: 256 }, (_, n) => n)],
])('the answer is %s for a bad %s', async (error, name, bytes) => {
  expect(await open(name, bytes)).toEqual({ ok: false, error });
});
