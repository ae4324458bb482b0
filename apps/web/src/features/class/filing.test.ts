import { save } from '@parlour/core';
import { spell } from '@parlour/core/spell';
import { beforeEach, expect, test } from 'vitest';
import backup from '../../../fixtures/backup-2.json';
import classBackup from '../../../fixtures/class-1.json';
import { spelt, WEEK } from '../../../test/spelling-week.ts';
import { clearStorage, fileOf } from '../../../test/storage.ts';
import { importBackup } from '../backup/actions.ts';
import { packHandIn } from '../lists/link.ts';
import { findHandIns } from '../reports/hand-ins.ts';
import { keepReport, readReports } from '../reports/report.ts';
import { tallyOf } from '../reports/tally.ts';
import { createClass, deletePupil, editPupil, linkedList, setWork } from './changes.ts';
import { fileReports, matchName, moveReport, setOwner } from './filing.ts';
import { gradebookOf, hardestWords, trickyOf } from './gradebook.ts';
import { assignments, classes, marks, pupils } from './records.ts';

const classOf = (...names) =>
  createClass(
    '3B',
    names.map((name) => ({ name, group: '' })),
  );

async function bookOf(id) {
  const [register, set, all] = await Promise.all(
    [pupils, assignments, marks].map((items) => items.read(`${id}/`)),
  );
  return gradebookOf(register, set, all, '3000-01-01');
}

const cellsOf = ({ rows }) =>
  rows.map(
    ({ label, weeks }) =>
      `${label} ${weeks.flat().map(({ status, first }) => first?.score ?? status)}`,
  );

beforeEach(clearStorage);

test.each([
  ['ada', 'Ada Khan'],
  ['KHAN, Ada', 'Ada Khan'],
  ['zoe oneill', 'Zoé O’Neill'],
  ['Sam L', 'Sam Lee'],
  ['Jo Fox (6)', 'Jo Fox'],
  ['Sam', undefined],
  ['Jo Fox', undefined],
  ['Ad', undefined],
  ['Ada Smith', undefined],
  ['?', undefined],
])('the typed name %j is %s', (typed, expected) => {
  const names = ['Ada Khan', 'Zoé O’Neill', 'Sam Lee', 'Samira Aziz', 'Jo Fox', 'Jo Fox'];
  const register = names.map((name, at) => ({ id: `${at}`, name, number: at + 1 }));
  expect(matchName(typed, register)?.name).toBe(expected);
});

test('result links reach their own class once, stay with a renamed pupil, and are asked about in doubt', async () => {
  const [id, other] = [await classOf('Ada Khan', 'Sam Lee', 'Sam Fox'), await classOf('Ada Moss')];
  for (const each of [id, other])
    await setWork(each, { list: WEEK, listId: 'a', due: '2999-01-01', group: '' });
  const [assignment] = await assignments.read(`${id}/`);
  const link = (name, ...typed) =>
    `#result=${packHandIn({ list: linkedList(assignment), id: name, name, rounds: [{ actions: spelt(typed).actions, helped: false }] })}`;
  const text =
    link('ada', 'acident', 'believe', 'separate') + link('Sam', 'accident', 'believe', 'separate');
  for (const [reportId, results] of findHandIns(text).reports) await keepReport(reportId, results);

  const [doubt] = await fileReports(id);
  expect(cellsOf(await bookOf(id))).toEqual(['Ada Khan 2', 'Sam Lee missing', 'Sam Fox missing']);
  const [ada, , fox] = (await bookOf(id)).rows.map(({ pupil }) => pupil);
  await setOwner(doubt.assignment, doubt.id, fox.id);
  await editPupil(ada.id, { name: 'Adaeze', group: '' });
  expect([...(await fileReports(id)), ...(await fileReports(other))]).toEqual([]);
  const book = await bookOf(id);
  expect(cellsOf(book)).toEqual(['Adaeze 2', 'Sam Lee missing', 'Sam Fox 3']);
  expect(await marks.read()).toHaveLength(2);
  expect(hardestWords(book).words).toEqual([{ entry: WEEK.entries[0], count: 1 }]);
  expect(trickyOf(book.rows[0], book)).toEqual([
    { text: 'accident', count: 1, typed: ['acident'] },
  ]);

  await deletePupil(ada);
  expect(JSON.stringify([await marks.read(), await readReports()])).not.toContain('acident');
});

test.each([
  ...backup.reports,
  {
    id: 'room',
    name: 'Room',
    game: 'spell',
    entries: [],
    pupils: [{ name: 'Ada', results: [{ save: save(spell, spelt(['accident'])), helped: false }] }],
  },
])('the report $name keeps its scores when it is moved into a class', async (results) => {
  await keepReport(results.id, results);
  const { rows } = tallyOf(results, 'en');
  const id = await classOf(...rows.map(({ pupil }) => pupil.name), 'Absent');
  await moveReport((await readReports())[0], id);
  expect(await fileReports(id)).toEqual([]);
  expect(cellsOf(await bookOf(id))).toEqual([
    ...rows.map(({ pupil, score, tried }) => `${pupil.name} ${tried ? score : ''}`),
    'Absent ',
  ]);
});

const resultOf = (...typed) => [{ save: save(spell, spelt(typed)), helped: false }];

test('tries are in the order in which they were played, not in which they arrive', async () => {
  const id = await classOf('Ada');
  await setWork(id, { list: WEEK, listId: 'a', due: '2999-01-01', group: '' });
  const [{ id: work, reports }] = await assignments.read();
  const byLink = (namedAt, ...typed) => ({
    id: `${namedAt}`,
    name: 'Ada',
    namedAt,
    results: resultOf(...typed),
  });
  await keepReport(reports[0], {
    ...WEEK,
    pupils: [byLink(3000, 'accident', 'believe', 'separate'), byLink(1000, 'x', 'y', 'separate')],
  });
  await fileReports(id);
  await keepReport('room-BCDFG-2000-spell', {
    ...WEEK,
    openedAt: 2000,
    pupils: [{ name: 'Ada', results: resultOf('x', 'believe', 'separate') }],
  });
  await moveReport(
    (await readReports()).find((each) => each.id.startsWith('room')),
    id,
    work,
  );
  await fileReports(id);
  expect((await bookOf(id)).rows[0].work.map(({ score }) => score)).toEqual([1, 2, 3]);
});

test('work that a pupil began before moving to another group is not missing', async () => {
  const id = await createClass('3B', [{ name: 'Ada', group: 'Red' }]);
  await setWork(id, { list: WEEK, listId: 'a', due: '2999-01-01', group: 'Red' });
  const [[{ reports }], [ada]] = [await assignments.read(), await pupils.read()];
  await keepReport(reports[0], {
    ...WEEK,
    pupils: [{ name: 'Ada', results: resultOf('accident') }],
  });
  await fileReports(id);
  expect((await bookOf(id)).rows[0].missing).toBe(1);
  await editPupil(ada.id, { name: 'Ada', group: 'Blue' });
  expect((await bookOf(id)).rows[0]).toMatchObject({ missing: 0, weeks: [[{ status: 'begun' }]] });
});

test('a class of format 1 opens whole from a backup', async () => {
  await importBackup(fileOf(JSON.stringify(classBackup)));
  const [{ id }] = await classes.read();
  const { rows } = await bookOf(id);
  expect(rows.map(({ label, average, missing }) => [label, average, missing])).toEqual([
    ['Sam Lee (1)', 0.75, 0],
    ['Sam Lee (2)', 1, 1],
    ['Ada Khan', undefined, 2],
    ['Ben Fox', undefined, 2],
  ]);
});
