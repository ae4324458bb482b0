import { expect } from 'vitest';
import {
  dealRounds,
  openRoom,
  reduceRoom,
  roomRefusal,
  roomResults,
  roomView,
} from '../src/room/index.ts';

export const KIWI = {
  game: 'word',
  rounds: 1,
  options: { mode: 'classic' },
  entries: [{ text: 'kiwi', clue: 'Fruit' }],
};
export const LEAP = {
  game: 'proverb',
  rounds: 1,
  entries: [{ text: 'Look, then leap', meaning: 'Think first.' }],
};
export const BOX = { game: 'shut-the-box', rounds: 1 };
export const SIMON = { game: 'simon', rounds: 1, options: { goal: 8 } };

export const planOf = (parts, settings = {}) => ({
  pace: 'together',
  title: null,
  limitMs: null,
  hints: true,
  parts,
  ...settings,
});

export function seeds() {
  let n = 0;
  return () => `seed ${n++}`;
}

/** A room with its own clock, whose players are named after their actors. It opens at 1,000 ms. */
export function roomOf(parts, settings = {}, players = ['ann', 'bob'], format?) {
  const plan = planOf(parts, settings);
  const driver = {
    at: 1000,
    room: openRoom({ format, actor: 'host', at: 1000, plan, rounds: dealRounds(plan, seeds()) }),
    /** Gives the refusal, and checks that the reducer agrees with it. */
    try(actor, type, fields = {}) {
      const event = { type, actor, at: driver.at, ...fields };
      const before = driver.room;
      const refusal = roomRefusal(before, event);
      driver.room = reduceRoom(before, event);
      if (refusal === null) expect(driver.room.version).toBe(before.version + 1);
      else expect(driver.room).toBe(before);
      return refusal;
    },
    do(actor, type, fields) {
      expect(driver.try(actor, type, fields)).toBeNull();
      return driver;
    },
    view: (actor = 'host') => roomView(driver.room, actor),
    results: (actor = 'host', from?) => roomResults(driver.room, actor, from),
    play: (actor) => driver.view(actor).you.play,
    tryMove(actor, action) {
      const { round, you } = driver.view(actor);
      return driver.try(actor, 'move', { round, index: you?.play?.moves ?? 0, action });
    },
    move(actor, ...actions) {
      for (const action of actions) expect(driver.tryMove(actor, action)).toBeNull();
      return driver;
    },
    guess: (actor, letters) =>
      driver.move(actor, ...letters.split('').map((letter) => ({ type: 'guess', letter }))),
    start: () => driver.do('host', 'start'),
    wait(ms) {
      driver.at += ms;
      return driver;
    },
  };
  for (const name of players) driver.do(name, 'join', { name });
  return driver;
}
