import { save } from '@parlour/core';
import { judgeClass, reduceClass, startClass, teacherView } from '@parlour/core/class';
import { spell } from '@parlour/core/spell';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { spelt, WEEK } from '../../../test/spelling-week.ts';
import { clearStorage } from '../../../test/storage.ts';
import { keepReport } from '../reports/report.ts';
import { change, createClass, setWork } from './changes.ts';
import { fileReports, IN_DOUBT, setOwner } from './filing.ts';
import { assignments, keys, marks, ownId, pupils } from './records.ts';
import { replaceSecrets, replaceTokens } from './replace-tokens.ts';
import { openOnServer, syncClass } from './teacher-log.ts';

/** Core's class in place of the network. */
let state;

async function answer(url, { body }) {
  const { commands = [], token, create } = JSON.parse(body);
  if (create) state ??= startClass(token);
  if (token !== state.teacher)
    return { status: 403, text: async () => JSON.stringify({ reason: 'not-allowed' }) };
  const refusals = commands.map(({ command }) => {
    const verdict = judgeClass(state, command, null);
    if (verdict?.event) reduceClass(state, verdict.event);
    return verdict?.refusal ?? null;
  });
  const page = { refusals, cursor: '', entries: [], view: teacherView(state) };
  return { status: 200, text: async () => JSON.stringify(page) };
}

beforeEach(async () => {
  state = undefined;
  vi.stubGlobal('fetch', answer);
  await clearStorage();
});
afterEach(() => vi.unstubAllGlobals());

test('a result that is taken from a pupil leaves their desk too', async () => {
  const id = await createClass(
    '3B',
    ['Ada', 'Bo'].map((name) => ({ name, group: '' })),
  );
  await setWork(id, { list: WEEK, listId: 'a', due: '2999-01-01', group: '' });
  await openOnServer(id);
  const [[assignment], register] = [await assignments.read(), await pupils.read()];
  const results = [{ save: save(spell, spelt(['acident', 'believe', 'separate'])), helped: false }];
  await keepReport(assignment.reports[0], { ...WEEK, pupils: [{ name: 'Ada', results }] });
  async function credited() {
    await fileReports(id);
    await syncClass(id);
    return register.flatMap((each) => (state.handIns.get(ownId(each.id))?.length ? each.name : []));
  }
  expect(await credited()).toEqual(['Ada']);

  const [filed] = await marks.read();
  await setOwner(assignment, ownId(filed.id), IN_DOUBT, filed);
  expect(await credited()).toEqual([]);
  await setOwner(assignment, ownId(filed.id), register.find(({ name }) => name === 'Bo').id);
  expect(await credited()).toEqual(['Bo']);
});

async function openClass() {
  const id = await createClass('3B', [{ name: 'Ada', group: '' }]);
  await setWork(id, { list: WEEK, listId: 'a', due: '2999-01-01', group: '' });
  await openOnServer(id);
  return id;
}

const cardOnServer = () => [...state.pupils.values()][0].secret;

test('a change of key replaces the cards, and trying its tokens again keeps the new ones', async () => {
  await openClass();
  const lost = cardOnServer();
  await replaceSecrets();
  await replaceTokens();
  const [{ secret }] = await pupils.read();
  expect(secret).not.toBe(lost);
  expect(cardOnServer()).toBe(secret);
  await replaceTokens();
  expect(cardOnServer()).toBe(secret);
});

test('a server restored from before two changes of key takes the new token and cards again', async () => {
  const id = await openClass();
  const backup = structuredClone(state);
  await replaceTokens();
  await replaceSecrets();
  await replaceTokens();
  state = backup;
  expect(await syncClass(id)).toBeNull();
  const [[{ token }], [{ secret }]] = [await keys.read(), await pupils.read()];
  expect([state.teacher, cardOnServer()]).toEqual([token, secret]);
});

test('a lesson’s seats and the teacher’s word file results, and leave the assignment as it was', async () => {
  const id = await openClass();
  const [[{ id: work }], [ada]] = [await assignments.read(), await pupils.read()];
  await change(assignments, work, () => ({ reports: ['room-BCDFG'] }));
  const before = await assignments.read();
  const results = [{ save: save(spell, spelt(['accident'])), helped: false }];
  const players = [
    { id: 'seat-1', name: 'Zed', results },
    { id: 'seat-2', name: 'Ada', results },
  ];
  await keepReport('room-BCDFG-1', { ...WEEK, pupils: players });
  reduceClass(state, { type: 'seat', room: 'BCDFG', seat: 1, pupil: ownId(ada.id) });
  await syncClass(id);
  const doubts = await fileReports(id);
  expect(doubts.map(({ name }) => name)).toEqual(['Ada']);
  await setOwner(before[0], doubts[0].id, ada.id);
  expect([await fileReports(id), (await marks.read()).length]).toEqual([[], 2]);
  // A rewrite would win over an edit that a linked device has yet to send.
  expect(await assignments.read()).toEqual(before);
});
