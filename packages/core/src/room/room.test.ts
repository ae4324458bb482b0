import { describe, expect, test } from 'vitest';
import { BOX, KIWI, LEAP, roomOf } from '../../test/room.ts';
import { roomDeadline } from './index.ts';

const TWO = [{ ...KIWI, rounds: 2 }];
const K = { type: 'guess', letter: 'k' };
const names = (driver) => driver.view().players.map(({ id, name }) => `${id} ${name}`);

describe('seats', () => {
  test('have tidy names that differ, and ids that are never used twice', () => {
    const driver = roomOf([KIWI]).do('bob', 'leave').do('cy', 'join', { name: ' Big\n Cy ' });
    expect(names(driver)).toEqual(['1 ann', '3 Big Cy']);
    expect(driver.try('di', 'join', { name: 'AN\u200dN ' })).toBe('name-taken');
    expect(driver.try('di', 'join', { name: '' })).toBe('name-empty');
    expect(driver.try('ann', 'join', { name: 'Di' })).toBe('already-joined');
    expect(driver.try(null, 'join', { name: 'Di' })).toBe('not-a-player');
    expect(driver.try('bob', 'leave')).toBe('not-a-player');
    driver.do('bob', 'join', { name: 'bob' });
  });

  test('number 100 at most', () => {
    const driver = roomOf(
      [KIWI],
      {},
      Array.from({ length: 100 }, (_, n) => `p${n}`),
    );
    expect(driver.try('late', 'join', { name: 'Late' })).toBe('full');
  });

  test('are closed to all but the host while the room is locked', () => {
    const driver = roomOf([KIWI]).do('host', 'lock', { on: true });
    expect(driver.view().locked).toBe(true);
    expect(driver.try('host', 'lock', { on: true })).toBe('not-now');
    expect(driver.try('cy', 'join', { name: 'Cy' })).toBe('locked');
    driver
      .do('host', 'join', { name: 'Host' })
      .do('host', 'lock', { on: false })
      .do('cy', 'join', { name: 'Cy' });
  });

  test('are renamed and removed by the host', () => {
    const driver = roomOf([KIWI]).do('host', 'rename', { player: 1, name: ' Ann ' });
    expect(driver.try('host', 'rename', { player: 1, name: 'Bob' })).toBe('name-taken');
    for (const type of ['rename', 'remove'])
      expect(driver.try('host', type, { player: 9, name: 'X' })).toBe('no-such-player');
    expect(names(driver.do('host', 'remove', { player: 2 }))).toEqual(['1 Ann']);
    expect(driver.view('bob')).toMatchObject({ removed: true, you: null });
    expect(driver.view('ann').removed).toBe(false);
    expect(driver.try('bob', 'join', { name: 'Rob' })).toBe('removed');
    driver.do('host', 'join', { name: 'Me' }).do('host', 'remove', { player: 3 });
    expect(driver.view().removed).toBe(false);
    driver.do('host', 'join', { name: 'Me' });
  });

  test('taken late join the round being played, or wait for the next', () => {
    const driver = roomOf([KIWI, LEAP, BOX])
      .start()
      .do('host', 'reveal', { round: 0 })
      .do('cy', 'join', { name: 'Cy' });
    expect(driver.play('cy')).toBeNull();
    driver.do('host', 'next', { round: 0 }).do('di', 'join', { name: 'Di' });
    for (const actor of ['cy', 'di']) expect(driver.play(actor).view.flipsLeft).toBe(6);
  });

  test('taken again by name go on with the round as it was left', () => {
    const driver = roomOf([KIWI, KIWI], {}, ['ann', 'bob', 'cy']).start();
    driver.guess('ann', 'kz').do('ann', 'leave').do('ann 2', 'join', { name: 'ANN' });
    expect(driver.play('ann 2').view.tried).toEqual(['k', 'z']);
    driver.guess('ann 2', 'i').do('ann 2', 'leave').do('di', 'join', { name: 'Di' });
    expect(driver.play('di').view.tried).toEqual([]);
    driver.do('ann 2', 'join', { name: 'ann' });
    expect(driver.play('ann 2').view.tried).toEqual(['k', 'z', 'i']);

    driver.guess('bob', 'k').do('bob', 'leave');
    driver.do('host', 'reveal', { round: 0 }).do('host', 'next', { round: 0 });
    expect(driver.do('bob', 'join', { name: 'bob' }).play('bob').view.tried).toEqual([]);
  });

  test('taken again by the only player, who had finished, bring the reveal', () => {
    const driver = roomOf([KIWI])
      .start()
      .guess('ann', 'zxqv')
      .do('ann', 'leave')
      .do('bob', 'leave');
    const { phase, you } = driver.do('ann', 'join', { name: 'ann' }).view('ann');
    expect([phase, you.play.score.status]).toEqual(['reveal', 'lost']);
  });
});

describe('together', () => {
  test('goes from the lobby through each round and its reveal to the end', () => {
    const driver = roomOf(TWO);
    const stage = () => `${driver.view().phase} ${driver.view().number}/${driver.view().total}`;
    expect(stage()).toBe('lobby 1/2');
    expect(driver.tryMove('ann', K)).toBe('out-of-date');
    driver.start().guess('ann', 'kiw');
    expect(stage()).toBe('playing 1/2');
    expect(driver.try('host', 'start')).toBe('not-now');
    expect(driver.try('host', 'next', { round: 0 })).toBe('out-of-date');
    expect(driver.try('ann', 'continue', { round: 0 })).toBe('not-now');
    driver.guess('bob', 'kiw');
    expect(stage()).toBe('reveal 1/2');
    expect(driver.try('host', 'reveal', { round: 0 })).toBe('out-of-date');
    driver.do('host', 'next', { round: 0 });
    expect(stage()).toBe('playing 2/2');
    expect(driver.view().players[0].result).toBeNull();
    expect(driver.try('host', 'reveal', { round: 0 })).toBe('out-of-date');
    driver.do('host', 'reveal', { round: 1 });
    expect(driver.tryMove('ann', K)).toBe('out-of-date');
    driver.do('host', 'next', { round: 1 });
    expect(stage()).toBe('ended 2/2');
    expect(driver.results()).toHaveLength(4);
    expect(driver.try('host', 'end')).toBe('not-now');
  });

  test('needs a player to start, and does not end a round for having none', () => {
    expect(roomOf(TWO, {}, []).try('host', 'start')).toBe('no-players');
    expect(roomOf(TWO, {}, ['ann']).start().do('ann', 'leave').view().phase).toBe('playing');
  });

  test('reveals when the last one still playing goes, and only once', () => {
    const driver = roomOf(TWO, {}, ['ann', 'bob', 'cy'])
      .start()
      .guess('ann', 'kiw')
      .guess('cy', 'kiw');
    expect(driver.do('host', 'remove', { player: 2 }).view().phase).toBe('reveal');
    expect(driver.do('cy', 'leave').view('ann').you.points).toBe(100);
  });

  test('takes a move only at its place in its round, and by the rules', () => {
    const driver = roomOf(TWO)
      .start()
      .move('ann', { ...K, stray: 1 });
    expect(driver.room.players[0].play.actions).toEqual([K]);
    expect(driver.try('ann', 'move', { round: 0, index: 0, action: K })).toBe('out-of-date');
    expect(driver.try('ann', 'move', { round: 1, index: 1, action: K })).toBe('out-of-date');
    expect(driver.tryMove('ann', K)).toBe('already-tried');
    expect(driver.tryMove('ann', null)).toBe('malformed');
    expect(driver.tryMove('host', K)).toBe('not-a-player');
    expect(driver.play('bob').moves).toBe(0);
  });

  test('counts the round in hand when the host ends the room, and not from the lobby', () => {
    const driver = roomOf(TWO).start().guess('ann', 'kiw').do('host', 'end');
    expect(driver.view()).toMatchObject({
      phase: 'ended',
      players: [{ points: 100, place: 1 }, { place: 2 }],
    });
    expect(roomOf(TWO).do('host', 'end').results()).toEqual([]);
  });

  test('plays again with the same people, from no points', () => {
    const driver = roomOf([KIWI]).start().guess('ann', 'kiw');
    const rounds = roomOf([BOX, LEAP]).room.rounds;
    expect(driver.try('host', 'again', { rounds })).toBe('not-now');
    driver.do('host', 'end').do('cy', 'join', { name: 'Cy' });
    for (const none of [undefined, []])
      expect(driver.try('host', 'again', { rounds: none })).toBe('not-now');
    expect(driver.do('host', 'again', { rounds }).view('ann')).toMatchObject({
      phase: 'playing',
      round: 1,
      number: 1,
      total: 2,
      game: 'shut-the-box',
      you: { points: 0, place: null },
    });
    expect(roomOf([KIWI], {}, []).do('host', 'end').try('host', 'again', { rounds })).toBe(
      'no-players',
    );
  });

  test.each([
    'start',
    'reveal',
    'next',
    'end',
    'again',
    'rename',
    'remove',
    'restore',
    'unseat',
    'lock',
    'pause',
  ])('only the host can %s', (type) => {
    for (const actor of ['ann', 'stranger', null])
      expect(roomOf(TWO).try(actor, type)).toBe('not-host');
  });

  test('refuses an event that it does not know', () => {
    expect(roomOf(TWO).try('host', 'dance')).toBe('not-now');
  });
});

describe('time', () => {
  const timed = () => roomOf(TWO, { limitMs: 100 });

  test('runs only in a round that has a limit', () => {
    expect(roomDeadline(timed().room)).toBeNull();
    expect(timed().wait(50).start().view().deadline).toBe(1150);
    const endless = roomOf(TWO).start().wait(1e9);
    expect([endless.view().deadline, endless.try(null, 'timeout')]).toEqual([null, 'not-now']);
    expect(roomOf(TWO, { limitMs: 100, pace: 'own' }).start().view().deadline).toBeNull();
  });

  test('ends the round once, by the server alone', () => {
    const driver = timed().start().wait(99).move('ann', K);
    expect(driver.try(null, 'timeout')).toBe('not-now');
    expect(driver.wait(1).tryMove('bob', K)).toBe('time-up');
    expect(driver.try('host', 'pause', { on: true })).toBe('time-up');
    expect(driver.try('ann', 'timeout')).toBe('not-now');
    expect(driver.do(null, 'timeout').view()).toMatchObject({ phase: 'reveal', deadline: null });
    expect(driver.try(null, 'timeout')).toBe('not-now');
  });

  test('stands still in a pause, and so does play', () => {
    expect(timed().try('host', 'pause', { on: true })).toBe('not-now');
    const driver = timed().start().wait(30);
    expect(driver.try('host', 'pause', { on: false })).toBe('not-now');
    driver.do('host', 'pause', { on: true }).wait(500);
    expect(driver.view()).toMatchObject({ paused: true, deadline: null });
    expect(driver.try('host', 'pause', { on: true })).toBe('not-now');
    expect(driver.tryMove('ann', K)).toBe('paused');
    expect(driver.do('host', 'pause', { on: false }).view()).toMatchObject({
      paused: false,
      deadline: 1600,
    });
  });
});

describe('at their own pace', () => {
  const own = (players?) => roomOf(TWO, { pace: 'own' }, players);

  test('players go through the rounds alone, and see each answer as they finish', () => {
    const driver = own().start().guess('ann', 'k');
    expect(driver.try('ann', 'continue', { round: 0 })).toBe('not-now');
    expect(driver.view('ann').reveal).toBeNull();
    expect(driver.guess('ann', 'iw').view('ann')).toMatchObject({
      phase: 'playing',
      reveal: { answer: 'kiwi' },
      players: [],
      you: { points: 100, progress: 0.5, finished: false, play: { view: { answer: 'kiwi' } } },
    });
    expect(driver.do('ann', 'continue', { round: 0 }).view('ann')).toMatchObject({
      number: 2,
      you: { progress: 0.5 },
    });
    driver.guess('ann', 'zxkiw').do('ann', 'continue', { round: 1 });
    expect(driver.view('ann')).toMatchObject({
      phase: 'ended',
      you: { points: 175, progress: 1, play: null },
    });
    expect(driver.try('ann', 'continue', { round: 1 })).toBe('out-of-date');
    expect(driver.view('bob')).toMatchObject({ phase: 'playing', number: 1, reveal: null });
    expect(driver.view()).toMatchObject({ phase: 'playing', finishedCount: 1, reveal: null });
  });

  test('the room can start empty, and stays open however many finish', () => {
    const driver = own([])
      .start()
      .do('host', 'join', { name: 'Me' })
      .do('ann', 'join', { name: 'Ann' });
    driver
      .guess('host', 'kiw')
      .do('host', 'remove', { player: 2 })
      .do('host', 'continue', { round: 0 });
    driver.guess('host', 'kiw').do('host', 'continue', { round: 1 });
    expect(driver.view()).toMatchObject({ phase: 'playing', you: { finished: true } });
    expect(driver.try('host', 'reveal', { round: 0 })).toBe('out-of-date');
  });

  test('the end is final', () => {
    expect(own().view('ann')).toMatchObject({ phase: 'lobby', you: { progress: 0 } });
    const driver = own().do('bob', 'leave').start();
    driver.do('host', 'pause', { on: true }).do('host', 'end');
    expect(driver.room).toMatchObject({ resultCount: 0, pausedAt: null });
    expect(driver.try('cy', 'join', { name: 'Cy' })).toBe('ended');
    expect(driver.try('host', 'again', { rounds: driver.room.rounds })).toBe('not-now');
  });
});

describe('a room is bounded', () => {
  test('in the moves of one round', () => {
    const driver = roomOf(TWO, {}, ['ann']).start();
    const [ann] = driver.room.players;
    driver.room = {
      ...driver.room,
      players: [{ ...ann, play: { ...ann.play, actions: Array(1999).fill(K) } }],
    };
    expect(driver.guess('ann', 'k').tryMove('ann', { ...K, letter: 'i' })).toBe('too-many-moves');
  });

  test('in its log, and can still be brought to an end', () => {
    const driver = roomOf(TWO, { limitMs: 100 }).start();
    driver.room = { ...driver.room, version: 249_999 };
    expect(driver.guess('ann', 'k').tryMove('bob', K)).toBe('used-up');
    driver.wait(100).do(null, 'timeout').do('host', 'end');
  });

  test('in how often it is played again', () => {
    const driver = roomOf([KIWI]).do('host', 'end');
    const [round] = driver.room.rounds;
    expect(driver.try('host', 'again', { rounds: Array(2000).fill(round) })).toBe('used-up');
    driver.do('host', 'again', { rounds: Array(1999).fill(round) });
  });
});
