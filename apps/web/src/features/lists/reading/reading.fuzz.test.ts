import fc from 'fast-check';
import Papa from 'papaparse';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FUZZ, FUZZ_TIMEOUT, mangled } from '../../../../test/mangle.ts';
import { rowsXml, workbook } from '../../../../test/workbook.js';
import { FILE_ERRORS } from '../../../pages/create/wording.ts';
import { listSchema } from '../list.ts';
import { AS_TYPED, listAsCsv, listAsText } from '../write-list.ts';
import { readFile } from './read-file.ts';
import { exportedList, readList } from './read-list.ts';
import { SEPARATORS } from './reading.ts';

const TEXTS = [
  'Week 3\n\n1. apple\n2. café\n3. ice cream',
  'Word,Clue\r\napple,"A red, round fruit"\r\nkiwi,"Say ""green"""\r\n',
  'apple, pear, plum; fig',
  'Easy come, easy go\tSoon lost\n• Waste not, want not\tBe thrifty',
  'apple = a fruit\npear - another\n',
  '#guid column:1\nq1\t<b>oar</b>&nbsp;\tIt rows\nq2\t_keel_\tUnder (a boat)',
  'Deutsch;Englisch\nBär;bear\nкот;חתול\nFruit: fig, yam and pea',
  '1. cat ____ 3. dog (a pet)\n2. **hen:** a bird',
];
const piece = fc.oneof(
  fc.constantFrom(
    ...',;\t\n\r "\'=+-@|:.)1“”•\u0301\u00a0\u200d\0'.split(''),
    '\ud83d',
    'Word',
    'sep=',
    ...'()[]<>&_*#'.split(''),
  ),
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const text = mangled(TEXTS, piece).map((pieces) => pieces.join(''));
const game = fc.constantFrom('word', 'proverb');
const someRows = fc.subarray(['Week 3', 'Word', 'apple', 'Deutsch', 'Fruit']);
const chosen = fc.record(
  {
    separator: fc.constantFrom(...SEPARATORS),
    mark: fc.constantFrom('', '#', ' ', '('),
    sideBySide: fc.boolean(),
    headings: fc.nat(4),
    skipsSubheadings: fc.boolean(),
    kept: someRows,
    leftOut: someRows,
    exact: fc.boolean(),
    stripsHtml: fc.boolean(),
    bracketsAreClues: fc.boolean(),
    entryColumn: fc.constantFrom('all', 0, 1, 5),
    clueColumn: fc.constantFrom(null, 0, 1, 5),
  },
  { requiredKeys: [] },
);

function expectSound(read, id) {
  expect(read.ok).toBe(true);
  if (read.entries.length === 0) return;
  const list = {
    format: 2,
    language: 'en',
    id: 'a',
    name: read.title ?? 'a',
    game: id,
    updatedAt: 0,
    entries: read.entries,
  };
  expect(v.is(listSchema, list)).toBe(true);
}

test(
  'mangled text gives a list that can be stored, however it is read',
  () => {
    fc.assert(
      fc.property(text, game, fc.oneof(fc.constant({}), chosen), (input, id, choices) =>
        expectSound(readList(input, id, choices), id),
      ),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);

test(
  'any list reads back the same from its CSV, which holds no formula, and from the editor',
  () => {
    fc.assert(
      fc.property(text, game, chosen, (input, id, choices) => {
        const list = {
          name: '=1. A',
          game: id,
          language: 'de',
          entries: readList(input, id, choices).entries,
        };
        const csv = listAsCsv(list);
        expect(readList(csv, id).entries).toEqual(list.entries);
        if (list.entries.length > 0) {
          expect(exportedList(csv)).toMatchObject({ name: list.name, game: id, language: 'de' });
        }
        expect(Papa.parse(csv, { delimiter: ',' }).data.flat().join('\n')).not.toMatch(/^[=+\-@]/m);
        expect(readList(listAsText(list), id, AS_TYPED).entries).toEqual(list.entries);
      }),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);

test(
  'a mangled file gives a list or a named error',
  async () => {
    const sheets = {
      Words: rowsXml([
        ['Word', 'Clue'],
        ['apple', 'A fruit'],
      ]),
    };
    const files = [
      workbook(sheets),
      workbook(sheets, 0),
      Buffer.from(TEXTS[1]),
      Buffer.from(`\ufeff${TEXTS[0]}`, 'utf16le'),
    ];
    await fc.assert(
      fc.asyncProperty(mangled(files, fc.nat(255)), async (bytes) => {
        const read = await readFile(new File([Uint8Array.from(bytes)], 'list'));
        if (read.ok) expectSound(readList(read.sheets[0].text, 'word'), 'word');
        else
          expect(Object.keys(FILE_ERRORS).filter((error) => error !== 'unreadable')).toContain(
            read.error,
          );
      }),
      FUZZ,
    );
  },
  FUZZ_TIMEOUT,
);
