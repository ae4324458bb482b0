import { describe, expect, test } from 'vitest';
import { dailySet } from '../daily/index.ts';
import { save, word } from '../index.ts';
import {
  addDays,
  admitsToTable,
  compactTable,
  judgeTable,
  newTable,
  ownsTable,
  reduceTable,
  viewTable,
} from './index.ts';

const MONDAY = '2026-12-28';
const noon = (day) => Date.parse(`${day}T12:00Z`);

/** A day's word found with no miss, or lost. */
function result(day, { wins = true, language = 'en', ...rest } = {}) {
  const deal = dailySet(day, language).word;
  const answer = deal.word.toLowerCase();
  const wrong = Array.from('qzxjvkwfybgmphdcul').filter((letter) => !answer.includes(letter));
  const letters = wins ? [...new Set(answer)] : wrong.slice(0, deal.misses);
  const actions = letters.map((letter) => ({ type: 'guess', letter }));
  const saved = save(word, { deal, actions });
  return { type: 'result', day, game: 'word', startedOn: day, helped: false, save: saved, ...rest };
}

/** Ann's table, which Bo has joined. Each person's actor is their name. */
function openTable() {
  const at = { table: newTable('Ann'), now: noon(MONDAY) };
  const visitor = (actor, secret = 'link') => ({ actor, secret, at: at.now });
  const compact = () =>
    JSON.parse(JSON.stringify(compactTable(at.table, at.now))).reduce(reduceTable, newTable('Ann'));
  function send(actor, command, secret) {
    const verdict = judgeTable(at.table, command, visitor(actor, secret));
    if (verdict?.event) at.table = reduceTable(at.table, verdict.event);
    if (verdict?.erases) at.table = compact();
    return verdict?.refusal ?? null;
  }
  const view = (actor, day = MONDAY, round) => viewTable(at.table, visitor(actor), { day, round });
  const standings = (day) => view('Ann', day).rows.map((row) => [row.place, row.name, row.points]);
  send('Ann', { type: 'start', name: 'Ann', title: '', invitation: 'link', since: MONDAY });
  send('Bo', { type: 'join', name: ' Bo ' });
  return { at, visitor, send, view, standings, compact };
}

describe('a result', () => {
  test('earns the medal that its replay gives, once', () => {
    const { send, standings } = openTable();
    send('Bo', result(MONDAY, { language: 'de' }));
    send('Ann', result(MONDAY, { helped: true }));
    expect(send('Ann', result(MONDAY))).toBeNull();
    expect(standings()).toEqual([
      [1, 'Bo', 3],
      [2, 'Ann', 1],
    ]);
  });

  test.each([
    ['other-deal', { ...result('2026-12-27'), day: MONDAY }],
    ['other-game', result(MONDAY, { game: 'simon' })],
    ['not-a-save', result(MONDAY, { save: 'gold' })],
    ['before-table', result('2026-12-27')],
    ['too-early', result('2026-12-30')],
  ])('is refused as %s', (refusal, command) => {
    expect(openTable().send('Bo', command)).toBe(refusal);
  });

  test('counts from a time zone ahead, and however late it comes', () => {
    const { at, send, view } = openTable();
    send('Ann', result('2026-12-29'));
    at.now = noon('2027-03-01');
    send('Bo', result(MONDAY));
    expect(view('Ann', '2027-03-01').winners).toEqual([
      { week: MONDAY, names: ['Ann', 'Bo'], points: 3 },
    ]);
    expect(view('Ann').rows.map(({ place }) => place)).toEqual([1, 1]);
  });

  test('of a Sunday belongs to the week before Monday’s', () => {
    const { at, send, standings } = openTable();
    at.now = noon('2027-01-04');
    send('Bo', result('2027-01-03'));
    expect([standings(MONDAY)[0], standings('2027-01-04')[0]]).toEqual([
      [1, 'Bo', 3],
      [1, 'Ann', 0],
    ]);
  });
});

describe('another’s round', () => {
  const asked = { member: 2, game: 'word' };

  test.each([
    ['lost', { wins: false }],
    ['played from the archive', { startedOn: '2026-12-29' }],
  ])('is held back until the viewer has finished that game, though it is %s', (_, how) => {
    const { send, view, standings } = openTable();
    const theirs = result(MONDAY);
    send('Bo', theirs);
    expect(view('Ann').rows[0].cells[1]).toMatchObject({ medal: 'gold', round: 'held' });
    expect(JSON.stringify(view('Ann', MONDAY, asked))).not.toContain('actions');
    send('Ann', result(MONDAY, how));
    expect(JSON.parse(view('Ann', MONDAY, asked).rounds.theirs)).toEqual(theirs.save);
    expect(standings()[1]).toEqual([2, 'Ann', 0]);
  });

  test('goes after a week, and its medal stays', () => {
    const { at, send, view } = openTable();
    for (const actor of ['Ann', 'Bo']) send(actor, result(MONDAY));
    at.now = noon(addDays(MONDAY, 9));
    send('Ann', result('2027-01-01'));
    expect(Object.keys(at.table.rounds)).toEqual(['2027-01-01']);
    expect(view('Ann').rows[1].cells[1]).toMatchObject({ medal: 'gold', round: 'gone' });
  });
});

describe('members', () => {
  test('join by the link, under a name of their own, up to a hundred', () => {
    const { send, view } = openTable();
    expect(view('Cy')).toEqual({ role: 'invited', title: '', ownerName: 'Ann', size: 2 });
    expect(send('Cy', { type: 'join', name: 'Cy' }, 'guess')).toBe('not-allowed');
    expect(send('Cy', { type: 'join', name: 'ANN' })).toBe('name-taken');
    expect(send('Cy', { type: 'join', name: ' ' })).toBe('name-empty');
    for (let n = 3; n <= 100; n++)
      expect(send(`${n}`, { type: 'join', name: `No. ${n}` })).toBeNull();
    expect(send('Cy', { type: 'join', name: 'Cy' })).toBe('full');
  });

  test.each([
    { type: 'retitle', title: 'Mine' },
    { type: 'change-link', invitation: 'mine' },
    { type: 'remove', member: 1 },
    { type: 'hand-over', member: 2 },
    { type: 'rename', member: 1, name: 'Nan' },
  ])('may not $type unless they own the table', (command) => {
    expect(openTable().send('Bo', command)).toBe('not-allowed');
  });

  test.each([
    ['left', 'Bo', { type: 'leave' }],
    ['removed', 'Ann', { type: 'remove', member: 2 }],
  ])('who have %s leave no name or result, and do not come back unasked', (role, by, command) => {
    const { at, send, view } = openTable();
    send('Bo', { type: 'rename', member: 2, name: 'Bobbin' });
    send('Bo', result(MONDAY));
    send(by, command);
    expect([at.table.weeks, at.table.rounds, view('Bo')]).toEqual([{}, {}, { role }]);
    expect(JSON.stringify(at.table)).not.toContain('Bobbin');
    expect(send('Bo', { type: 'join', name: 'Bo' })).toBe('not-allowed');
  });

  test('stay when the link changes, and the old link admits nobody', () => {
    const { at, send, visitor } = openTable();
    send('Ann', { type: 'change-link', invitation: 'new' });
    const admits = (...who) => admitsToTable(at.table, visitor(...who));
    expect([admits('Bo'), admits('Cy'), admits('Cy', 'new')]).toEqual([true, false, true]);
  });

  test.each([{ type: 'hand-over', member: 2 }, { type: 'leave' }])(
    'always have one owner, after $type',
    (command) => {
      const { at, send, visitor } = openTable();
      send('Ann', command);
      expect(['Ann', 'Bo'].map((actor) => ownsTable(at.table, visitor(actor)))).toEqual([
        false,
        true,
      ]);
      expect(send('Bo', { type: 'leave' })).toBe(command.type === 'leave' ? 'last-member' : null);
    },
  );

  test('keep their seat under a new token, and the old one is shut out', () => {
    const { send, view } = openTable();
    send('Bo', result(MONDAY));
    expect(send('Bo', { type: 'replace-token', actor: 'Ann' })).toBe('not-allowed');
    send('Bo', { type: 'replace-token', actor: 'new' });
    expect([view('Bo'), view('new').you]).toEqual([{ role: 'replaced' }, 2]);
  });
});

test('the compacted log rebuilds the same table', () => {
  const { at, send, compact } = openTable();
  for (const actor of ['Ann', 'Bo']) send(actor, result(MONDAY));
  expect(compact()).toEqual(at.table);
});

test.each([
  { type: 'result', member: 2, day: MONDAY, game: 'word', result: { medal: null, counts: true } },
  { type: 'result', member: 9, day: MONDAY, game: 'word', result: { medal: null, counts: true } },
  { type: 'week', week: MONDAY, marks: {} },
  { type: 'week', week: '2027-01-04', marks: { 1: 'ggg' } },
  { type: 'head', head: { members: [{}] } },
  { type: 'unknown' },
])('a damaged $type event overwrites nothing', (event) => {
  const { at, send } = openTable();
  send('Bo', result(MONDAY));
  expect(() => reduceTable(at.table, event)).toThrow(RangeError);
});
