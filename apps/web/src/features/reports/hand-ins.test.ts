import { describe, expect, test } from 'vitest';
import backup from '../../../fixtures/backup-2.json';
import fixtures from '../../../fixtures/links-2.json';
import { exportedTexts } from '../../../test/backup.ts';
import { clearStorage, fileOf, stored } from '../../../test/storage.ts';
import { importBackup } from '../backup/actions.ts';
import { pack } from '../links/packing.ts';
import { packHandIn } from '../lists/link.ts';
import { findHandIns, unpackHandIn } from './hand-ins.ts';
import { keepReport } from './report.ts';
import { tallyOf } from './tally.ts';

const list = {
  name: 'Week 1',
  game: 'spell',
  language: 'en',
  entries: [{ text: 'oar' }, { text: 'keel' }],
};
const rounds = (typed) => [
  { actions: typed.map((text) => ({ type: 'answer', text })), helped: false },
];
const link = (id, name, ...typed) =>
  `https://school.example/report/#result=${packHandIn({ list, id, name, rounds: rounds(typed) })}`;

function scores(text) {
  const [results] = findHandIns(text).reports.values();
  return tallyOf(results, 'en').rows.map(({ pupil, score }) => `${pupil.name} ${score}`);
}

test.each(fixtures.results)(
  'a result link of format 1 opens: $name',
  ({ link: text, report, name, marks }) => {
    const { rows } = tallyOf(findHandIns(text).reports.get(report), 'en');
    expect(rows).toMatchObject([{ pupil: { name }, marks }]);
  },
);

describe('links are found', () => {
  const [ada, ben] = [link('a', 'Ada', 'oar', 'keel'), link('b', 'Ben', 'ore', 'keel')];
  test.each([
    ['in a chat', `[9:01] Ada: done ${ada} thanks\n[9:02] Ben: (${ben}).`],
    ['with nothing between them', ada + ben],
    ['wrapped in a quoted email', `${ada}\r\n${ben.replace(/.{60}/g, '$&\r\n> ')}`],
    ['encoded by a mail filter', `${encodeURIComponent(ada)}&data=1 ${ben.replace('=', '%3D')}`],
  ])('%s', (_, text) => {
    expect(scores(text)).toEqual(['Ada 2', 'Ben 1']);
  });

  test('and one that is cut off is named by its line', () => {
    const { failures } = findHandIns(`Hello\n${ada}\n\n${ben.slice(0, -9)}`);
    expect(failures).toEqual([{ line: 4, error: 'cut-off' }]);
  });
});

test('a pupil counts once, by their furthest link, and two of one name count twice', () => {
  const links = [link('a', 'Sam', 'oar', 'keel'), link('a', 'Sam', 'oar'), link('b', 'Sam', 'or')];
  expect(scores(links.join(' '))).toEqual(['Sam 2', 'Sam 0']);
});

test.each([
  ['newer', { format: 2 }],
  ['damaged', { name: ' ' }],
  ['damaged', { rounds: rounds(['oar', 'keel', 'more']) }],
  ['damaged', { rounds: [...rounds([]), ...rounds([])] }],
  ['damaged', { list: { name: 'A', game: 'simon', entries: ['oar'] } }],
])('a link is refused as %s', (error, changes) => {
  const sound = {
    format: 1,
    list: { ...list, entries: ['oar', 'keel'] },
    id: 'a',
    name: 'A',
    rounds: [],
  };
  expect(unpackHandIn(pack(sound))).toHaveProperty('pupil');
  expect(unpackHandIn(pack({ ...sound, ...changes }))).toBe(error);
});

test('reports go in the backup, whose pupils join those on the device', async () => {
  await clearStorage();
  const [report] = backup.reports;
  await keepReport(report.id, { ...report, pupils: [{ id: 'z', name: 'Max', results: [] }] });
  const file = fileOf(JSON.stringify(backup));
  expect((await importBackup(file)).text).toContain('3 class reports');
  expect((await importBackup(file)).text).toContain('Nothing was added');
  const reports = await stored('reports');
  expect(reports[0].pupils.map(({ name }) => name)).toEqual(['Max', 'Zoé']);
  expect(JSON.parse((await exportedTexts()).files[0])).toMatchObject({
    format: 2,
    reports,
  });
});

test('a corrected name replaces the first one, whichever link comes first or got further', () => {
  const named = (name, namedAt, ...typed) =>
    `#result=${packHandIn({ list, id: 'a', name, namedAt, rounds: rounds(typed) })}`;
  const links = [named('Aad', 1, 'oar', 'keel'), named('Ada', 2, 'oar')];
  expect(scores(links.join(' '))).toEqual(['Ada 2']);
  expect(scores(links.toReversed().join(' '))).toEqual(['Ada 2']);
});
