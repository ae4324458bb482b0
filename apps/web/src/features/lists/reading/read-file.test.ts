import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { rowsXml, workbook } from '../../../../test/workbook.js';
import { ENCODINGS } from '../../../pages/create/wording.ts';
import { likeliestSheet, readFile } from './read-file.ts';
import { readList } from './read-list.ts';

const TEXT = 'café\no’clock\nnaïve\n';
const open = (name, bytes) => readFile(new File([bytes], name));
const bytesOf = (text) => new Uint8Array(strToU8(text));
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a mark', `\ufeff${TEXT}`],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['UTF-16, high byte first', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with no mark', utf16(TEXT)],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('text in %s is read', async (_, bytes) => {
  expect(await open('list.txt', bytes)).toMatchObject({
    ok: true,
    sheets: [{ name: 'list.txt', text: TEXT }],
  });
});

test('a workbook is read with its clues', async () => {
  const { sheets } = await open(
    'a.xlsx',
    readFileSync(`${import.meta.dirname}/fixtures/words.xlsx`),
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

test.each([
  ['utf-16le', utf16(TEXT), TEXT],
  ['windows-1250', Buffer.from('m\xb9ka\nb\xb3\xb9d', 'latin1'), 'mąka\nbłąd'],
  ['windows-1251', Buffer.from('\xea\xee\xf2', 'latin1'), 'кот'],
])('a file in %s is read once that is chosen', async (encoding, bytes, text) => {
  const offered = ENCODINGS.map(([name]) => name);
  expect(offered).toContain((await open('a.txt', bytes)).encoding);
  expect(offered).toContain(encoding);
  expect((await readFile(new File([bytes], 'a.txt'), encoding)).sheets[0].text).toBe(text);
});

test.each([
  'the cat and the café of the town',
  'thé',
  'Müde\nKäse',
  'où\nlà',
  'größe',
  'niño\nárbol',
])('a short text is read from UTF-8 and from Windows-1252: %j', async (text) => {
  expect(await open('a.txt', text)).toMatchObject({ encoding: 'utf-8', sheets: [{ text }] });
  expect(await open('a.txt', Buffer.from(text, 'latin1'))).toMatchObject({ sheets: [{ text }] });
});

test('hidden sheets, charts and a far empty row are passed over', async () => {
  const words = `${rowsXml([['oar']])}<row r="1048576"><c r="XFD1048576" s="0"/></row>`;
  const files = unzipSync(workbook({ Marks: rowsXml([['Ada']]), Chart: '', Words: words }));
  const book = strFromU8(files['xl/workbook.xml']).replace('"Marks"', '"Marks" state="hidden"');
  const changed = {
    'xl/workbook.xml': bytesOf(book),
    'xl/worksheets/1.xml': bytesOf('<chartsheet/>'),
  };
  const { sheets } = await open('a.xlsx', zipSync({ ...files, ...changed }));
  expect(sheets).toEqual([{ name: 'Words', text: 'oar' }]);
});

test('numbers are read as the sheet shows them', async () => {
  const cells = [0.2, 46023, 2.5].map(
    (value, s) => `<row r="${s + 1}"><c r="A${s + 1}" s="${s}"><v>${value}</v></c></row>`,
  );
  const styles = bytesOf(
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmmm"/></numFmts>' +
      '<cellXfs><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="2"/></cellXfs></styleSheet>',
  );
  const files = { ...unzipSync(workbook({ Words: cells.join('') })), 'xl/styles.xml': styles };
  expect((await open('a.xlsx', zipSync(files))).sheets[0].text).toBe('20%\n1 January\n2.50');
});

const wide = Array.from({ length: 26 * 26 }, (_, n) =>
  String.fromCharCode(65 + n / 26, 65 + (n % 26)),
);
const wideAndLong = Array.from(
  { length: 5000 },
  (_, n) => `<row r="${n + 1}"><c r="${wide[n % wide.length]}${n + 1}"><v>1</v></c></row>`,
).join('');
const small = workbook({ Words: rowsXml([['apple']]) });

test.each([
  ['too-large', 'a.txt', 'a'.repeat(2 ** 21 + 1)],
  ['unpacks-too-large', 'a.xlsx', workbook({ Bomb: ' '.repeat(21 * 2 ** 20) }, 1)],
  ['unpacks-too-large', 'a.xlsx', workbook({ Far: wideAndLong })],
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
