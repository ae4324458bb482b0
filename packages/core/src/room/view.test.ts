import { describe, expect, test } from 'vitest';
import { BOX, KIWI, LEAP, roomOf, SIMON } from '../../test/room.ts';
import { load } from '../save.ts';
import { word } from '../word/index.ts';
import { isMoveShown, roomResults } from './index.ts';

const EVERYONE = ['host', 'ann', 'bob', 'stranger'];
const allSeen = (driver) =>
  JSON.stringify(EVERYONE.map((actor) => [driver.view(actor), roomResults(driver.room, actor)]));

function playBox(driver, actor, choose) {
  for (
    let { view } = driver.play(actor);
    view.status === 'playing';
    { view } = driver.play(actor)
  ) {
    driver.move(
      actor,
      view.phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: choose(view.choices) },
    );
  }
}

describe.each(['together', 'own'])('at the pace %s, a move shows to the host', (pace) => {
  const guesses = (letters) => letters.split('').map((letter) => ({ type: 'guess', letter }));
  const spelling = { game: 'spell', rounds: 1, entries: [{ text: 'kiwi' }] };

  test.each([
    ['a word', KIWI, guesses('zkiw'), [false, true, true, true]],
    ['a box', BOX, [{ type: 'roll' }], [false]],
    ['Simon', SIMON, [{ type: 'next' }, { type: 'shown' }], [false, false]],
    ['a proverb', LEAP, [{ type: 'give-up' }], [true]],
    ['a spelling', spelling, [{ type: 'hint' }, { type: 'pass' }], [pace === 'own', true]],
  ])('only if it changes what they are sent of %s', (_, part, actions, expected) => {
    const driver = roomOf([part], { pace }).start();
    const sent = () => JSON.stringify([{ ...driver.view(), version: 0 }, driver.results()]);
    const shown = actions.map((action) => {
      const [before, was] = [driver.room, sent()];
      const isShown = isMoveShown(before, driver.move('ann', action).room, 'ann');
      expect(isShown).toBe(sent() !== was);
      return isShown;
    });
    expect(shown).toEqual(expected);
  });
});

test('the host sees the settings and everyone, and no actor', () => {
  const driver = roomOf([KIWI], { title: 'Week 1', limitMs: 5000 }, []).do('a-token', 'join', {
    name: 'Ann',
  });
  expect(driver.view()).toEqual({
    format: 2,
    version: 2,
    openedAt: 1000,
    title: 'Week 1',
    pace: 'together',
    phase: 'lobby',
    locked: false,
    paused: false,
    hints: true,
    ownSums: false,
    limitMs: 5000,
    deadline: null,
    round: 0,
    number: 1,
    total: 1,
    match: 1,
    totals: { word: 1 },
    game: 'word',
    isHost: true,
    removed: false,
    playerCount: 1,
    rankedCount: 0,
    finishedCount: 0,
    players: [
      {
        id: 1,
        name: 'Ann',
        points: 0,
        place: null,
        progress: 0,
        finished: false,
        left: false,
        result: null,
      },
    ],
    gone: [],
    reportSpoils: false,
    dueResult: null,
    you: null,
    reveal: null,
  });
});

test('players are told when the sums are theirs to do', () => {
  expect(roomOf([BOX], { ownSums: true }).view('ann').ownSums).toBe(true);
});

describe('before the reveal', () => {
  test.each([
    ['won', KIWI, (driver) => driver.guess('ann', 'kiw')],
    ['lost', KIWI, (driver) => driver.guess('ann', 'zxqv')],
    ['won', LEAP, (driver) => driver.move('ann', { type: 'guess', text: 'Look, then leap' })],
    ['lost', LEAP, (driver) => driver.move('ann', { type: 'give-up' })],
  ])('a player who has %s is told so, and nobody gets the answer', (status, part, finish) => {
    const driver = finish(roomOf([part]).start());
    expect(driver.play('ann')).toMatchObject({ view: null, score: { status } });
    expect(allSeen(driver)).not.toMatch(/kiwi|"k","i"|leap|Think|"char":"L"/);
    expect(driver.view()).toMatchObject({
      finishedCount: 1,
      players: [{ points: 0, progress: 1, finished: true, result: null }, {}],
    });
    expect(driver.do('host', 'reveal', { round: 0 }).play('ann').view.answer).toBe(
      part.entries[0].text,
    );
  });

  test('nobody gets a seed, though a finished box stays on show', () => {
    const driver = roomOf([BOX, SIMON]).start();
    playBox(driver, 'ann', (choices) => choices[0]);
    expect(driver.play('ann').view.phase).toBe('over');
    expect(allSeen(driver)).not.toContain('seed');
    expect(allSeen(driver.do('host', 'reveal', { round: 0 }))).not.toContain('seed 1');
  });

  test("the host sees each player's progress, and a player the others only while waiting", () => {
    const driver = roomOf([KIWI]);
    expect(driver.view('ann').players).toHaveLength(2);
    driver.start().guess('bob', 'i').guess('ann', 'kiw');
    expect(driver.view().players[1]).toMatchObject({ progress: 0.5, finished: false });
    expect([driver.view('ann').players.length, driver.view('bob').players.length]).toEqual([2, 0]);
    expect(driver.do('host', 'reveal', { round: 0 }).view('bob').players).toHaveLength(2);
  });
});

test('together, progress is through the round in hand, and a latecomer waits', () => {
  const driver = roomOf([{ ...KIWI, rounds: 2 }])
    .start()
    .guess('ann', 'kiw');
  expect(driver.view().players[0]).toMatchObject({ progress: 1, finished: true });
  driver.do('host', 'reveal', { round: 0 }).do('cy', 'join', { name: 'Cy' });
  expect(driver.view('cy')).toMatchObject({ phase: 'reveal', you: { finished: false } });
});

describe('the reveal', () => {
  test('gives the answer and its meaning, to those in the room', () => {
    const driver = roomOf([LEAP]).start().do('host', 'reveal', { round: 0 });
    const reveal = { answer: 'Look, then leap', meaning: 'Think first.', best: null };
    expect(EVERYONE.map((actor) => driver.view(actor).reveal)).toEqual([
      reveal,
      reveal,
      reveal,
      null,
    ]);
    expect(driver.view('stranger')).toMatchObject({
      isHost: false,
      players: [],
      you: null,
      playerCount: 2,
    });
  });

  test('gives the box of whoever played the dice best, even if they leave', () => {
    const driver = roomOf([BOX]).start();
    playBox(driver, 'bob', (choices) => choices[0]);
    driver.do('host', 'reveal', { round: 0 });
    expect(driver.view().reveal).toEqual({
      answer: null,
      meaning: null,
      best: driver.play('bob').view,
    });
    const { best } = driver.view().reveal;
    expect(driver.do('bob', 'leave').view().reveal.best).toEqual(best);
  });

  test('shows a player ten people at most: a small room as it joined, or else the leaders', () => {
    const ids = (count) => {
      const driver = roomOf(
        [KIWI],
        {},
        Array.from({ length: count - 1 }, (_, n) => `p${n + 1}`),
      ).start();
      driver
        .guess('p9', 'kiw')
        .guess('p4', 'zkiw')
        .do('host', 'reveal', { round: 0 })
        .do('late', 'join', { name: 'Late' });
      const shown = driver.view('p1').players.map(({ id }) => id);
      expect(driver.view().players.map(({ id }) => id)).toEqual(
        Array.from({ length: count }, (_, n) => n + 1),
      );
      return shown;
    };
    expect(ids(10)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(ids(12)).toEqual([9, 4, 1, 2, 3, 5, 6, 7, 8, 10]);
  });
});

test.each(['together', 'own'])(
  'results (%s) replay, and go to their player and the host alone',
  (pace) => {
    const { room } = roomOf([KIWI], { pace })
      .start()
      .guess('ann', 'zkiw')
      .wait(7)
      .guess('bob', 'zxqv');
    const players = (actor, from?) => roomResults(room, actor, from).map(({ player }) => player);
    expect(EVERYONE.map((actor) => players(actor))).toEqual([[1, 2], [1], [2], []]);
    expect(players('host', 1)).toEqual([2]);
    const [result] = roomResults(room, 'bob');
    expect(result).toMatchObject({
      round: 0,
      status: 'lost',
      points: 0,
      figure: 4,
      helped: false,
      at: 1007,
    });
    expect(load(word, result.save).playthrough.state.tried.join('')).toBe('zxqv');
  },
);
