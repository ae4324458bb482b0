import { expect, test } from 'vitest';
import { spell } from '../spell/index.ts';
import {
  dealsOf,
  isCurrent,
  isSetFor,
  judgeClass,
  pupilView,
  reduceClass,
  startClass,
  teacherView,
} from './index.ts';

const NOW = Date.parse('2027-01-06');
const pupil = (id, group = '') => ({
  id,
  name: `Name of ${id}`,
  number: 1,
  groups: [{ group, from: '2027-01-01' }],
  updatedAt: 1,
});
const week = (id, words, group = '') => ({
  id,
  name: id,
  game: 'spell',
  deals: [spell.deal('', { words })],
  due: '2027-01-08',
  group,
  updatedAt: 1,
});
const attempt = (id, typed, more = {}) => ({
  id,
  assignment: 'w1',
  startedAt: Number(id.slice(1)),
  day: '2027-01-04',
  tricky: [],
  isTrickyOnly: false,
  rounds: [{ actions: typed.map((text) => ({ type: 'answer', text })), helped: false }],
  ...more,
});

function openClass() {
  const state = startClass('teacher');
  const log = [];
  function send(command, from = null) {
    const verdict = judgeClass(state, command, from);
    if (verdict?.event) reduceClass(state, log[log.push(verdict.event) - 1]);
    return verdict?.refusal ?? (verdict ? 'added' : 'known');
  }
  for (const each of [pupil('ada', 'Red'), pupil('ben')])
    send({ type: 'pupil', pupil: each, secret: each.id });
  send({ type: 'assignment', assignment: week('w1', ['oar', 'keel']) });
  const hand = (from, ...given) => send({ type: 'attempt', attempt: attempt(...given) }, from);
  const view = (id) => pupilView(state, state.pupils.get(id).pupil, NOW);
  return { state, log, send, hand, view };
}

test('an attempt counts once, by its furthest copy, in whatever order the copies come', () => {
  const { hand, view } = openClass();
  expect([
    hand('ada', 't1', ['ore', 'keel']),
    hand('ada', 't1', ['ore']),
    hand('ada', 't1', ['ore', 'keel']),
  ]).toEqual(['added', 'known', 'known']);
  expect(view('ada').marks).toEqual({
    t1: {
      score: 1,
      tried: 2,
      total: 2,
      right: ['keel'],
      missed: [{ text: 'oar', typed: ['ore'] }],
    },
  });
});

test('a pupil gets their own work and their own group’s, and can change nothing else', () => {
  const { send, hand, view } = openClass();
  send({ type: 'assignment', assignment: week('reds', ['mast'], 'Red') });
  hand('ada', 't1', ['ore']);
  expect(view('ada').assignments.map(({ id }) => id)).toEqual(['w1', 'reds']);
  expect(JSON.stringify(view('ben'))).not.toMatch(/ada|ore"|mast/);
  expect(send({ type: 'remove', id: 'ada' }, 'ben')).toBe('not-allowed');
  expect(hand('ben', 't2', ['oar', 'keel', 'more'])).toBe('malformed');
  expect(hand('ben', 't2', ['oar'], { assignment: 'w9' })).toBe('unknown');
});

test('work is due from whoever was in its group on that day', () => {
  const groups = [
    { group: 'Red', from: '2027-01-04' },
    { group: 'Blue', from: '2027-02-01' },
  ];
  const isDue = (due, group) => isSetFor({ groups }, { due, group });
  expect([
    isDue('2027-01-01', ''),
    isDue('2027-01-08', 'Red'),
    isDue('2027-02-05', 'Red'),
    isDue('2027-02-05', ''),
  ]).toEqual([false, true, false, true]);
});

test('a missed word comes back until it is spelt right on two different days', () => {
  const { state, hand, view } = openClass();
  hand('ada', 't1', ['ore', 'keel', 'oar']);
  const tricky = [{ text: 'oar', clue: null }];
  const practise = (id, day) => {
    hand('ada', id, ['oar'], { day, tricky, isTrickyOnly: true });
    return view('ada').tricky.map(({ text }) => text);
  };
  expect([
    practise('t2', '2027-01-05'),
    practise('t3', '2027-01-05'),
    practise('t4', '2027-01-06'),
  ]).toEqual([['oar'], ['oar'], []]);
  expect(teacherView(state).finished).toEqual({ ada: ['w1'] });
});

test('tricky words are mixed into a later list, and count for nothing in its score', () => {
  const { send, hand, view } = openClass();
  const later = week('w2', ['mast', 'sail']);
  send({ type: 'assignment', assignment: later });
  const more = { assignment: 'w2', tricky: [{ text: 'oar', clue: null }] };
  expect(dealsOf(later, more)[0].words.map(({ text }) => text)).toEqual(['mast', 'oar', 'sail']);
  hand('ada', 't1', ['mast', 'oar', 'sail'], more);
  expect(view('ada').marks.t1).toMatchObject({
    score: 2,
    total: 2,
    right: ['mast', 'oar', 'sail'],
  });
});

test('the first attempt and the latest are kept, and a log of what is current replays the same', () => {
  const { state, log, send, hand, view } = openClass();
  for (let n = 1; n <= 9; n++)
    for (const typed of [['oar'], ['oar', 'keel']]) hand('ada', `t${n}`, typed);
  hand('ben', 't1', ['ore']);
  expect(hand('ada', 't2', ['oar', 'keel'])).toBe('known');
  expect(view('ada').attempts.map(({ id }) => id)).toEqual(['t1', 't6', 't7', 't8', 't9']);
  send({ type: 'pupil', pupil: { ...pupil('ada'), name: 'Ada L', updatedAt: 2 }, secret: 'new' });
  expect(send({ type: 'pupil', pupil: pupil('ada'), secret: 'ada' })).toBe('known');
  send({ type: 'remove', id: 'ben' });
  expect(send({ type: 'pupil', pupil: pupil('ben'), secret: 'ben' })).toBe('removed');

  const current = log.filter((event) => isCurrent(state, event));
  expect(JSON.stringify(current)).not.toMatch(/Name of|"ore"/);
  expect(current.reduce(reduceClass, startClass('teacher'))).toEqual({ ...state, outdated: 0 });
});

test('a pupil can claim one free seat in a lesson’s room, and only for themselves', () => {
  const { state, send } = openClass();
  const lesson = { code: 'BCDFG', openedAt: NOW };
  send({ type: 'assignment', assignment: { ...week('w1', ['oar']), lesson, updatedAt: 2 } });
  const sit = (from, seat, claimed = from) =>
    send({ type: 'seat', pupil: claimed, room: 'BCDFG', seat }, from);
  expect([sit('ada', 0), sit('ada', 0)]).toEqual(['added', 'known']);
  expect([sit('ben', 0), sit('ada', 1), sit('ada', 1, 'ben')]).toEqual(
    Array(3).fill('not-allowed'),
  );
  expect(teacherView(state).seats).toEqual({ BCDFG: { 0: 'ada' } });
});
