import { describe, expect, test } from 'vitest';
import { BOX, KIWI, LEAP, roomOf, SIMON } from '../../test/room.ts';
import { advise, chanceNow } from '../shut-the-box/coach/index.ts';

const alone = (part) => roomOf([part], {}, ['ann']).start();
const flip = (driver) => {
  const index = driver.play('ann').view.cells.findIndex(({ kind }) => kind === 'hidden');
  return driver.move('ann', { type: 'flip', index });
};
const places = (driver) => driver.view().players.map(({ result, place }) => [result.place, place]);

describe('points', () => {
  test('of a proverb are half for solving it and half for the stars', () => {
    const driver = flip(flip(alone(LEAP)));
    expect(driver.play('ann').score).toEqual({
      status: 'playing',
      points: 0,
      figure: 0,
      progress: 2 / 6,
    });
    driver.move('ann', { type: 'guess', text: 'look then leap' });
    expect(driver.play('ann').score).toMatchObject({ status: 'won', points: 83, figure: 4 });
    expect(alone(LEAP).move('ann', { type: 'give-up' }).play('ann').score.points).toBe(0);
    const oneLetter = alone({ ...LEAP, entries: [{ text: 'O!' }] }).move('ann', {
      type: 'guess',
      text: 'o',
    });
    expect(oneLetter.play('ann').score.points).toBe(100);
  });

  test('of a word are half for finding it and half for the misses spared', () => {
    expect(alone(KIWI).guess('ann', 'zi').play('ann').score).toEqual({
      status: 'playing',
      points: 0,
      figure: 1,
      progress: 0.5,
    });
    expect(alone(KIWI).guess('ann', 'k').play('ann').score.progress).toBe(0.25);
    expect(alone({ ...KIWI, options: {} }).play('ann').score.progress).toBe(0);
    const points = ['kiw', 'zxkiw', 'zxqv'].map(
      (letters) => alone(KIWI).guess('ann', letters).view('ann').you.points,
    );
    expect(points).toEqual([100, 75, 0]);
  });

  test.each([
    ['golf', (open) => open.reduce((a, b) => a + b), 45, Number],
    ['missionary', (open) => open.length, 9, Number],
    ['digital', (open) => Number(open.join('')), 123456789, Math.log1p],
  ])('of a box are the share of its %s score that was shut', (scoring, scoreOf, most, scale) => {
    const driver = alone({ ...BOX, options: { scoring } });
    expect(driver.play('ann').score.points).toBe(0);
    driver
      .move('ann', { type: 'roll' })
      .move('ann', { type: 'shut', tiles: driver.play('ann').view.choices[0] });
    const { open } = driver.play('ann').view;
    expect(driver.play('ann').score).toEqual({
      status: 'playing',
      points: Math.round(100 - (100 * scale(scoreOf(open))) / scale(most)),
      figure: scoreOf(open),
      progress: 1 - open.length / 9,
    });
  });

  test('of Simon are the share of the goal reached, and count if the round is cut short', () => {
    const driver = alone(SIMON);
    for (let level = 0; level < 2; level++) {
      const { cues } = driver.move('ann', { type: 'next' }).play('ann').view;
      driver.move('ann', { type: 'shown' }, ...cues.map(({ pad }) => ({ type: 'press', pad })));
    }
    expect(driver.do('host', 'reveal', { round: 0 }).view('ann').you).toMatchObject({
      points: 25,
      result: { status: 'playing', points: 25, figure: 2, progress: 0.25, place: 1, helped: false },
    });
  });
});

describe('a hint', () => {
  test('points out a letter until the next guess, and halves the points', () => {
    const driver = alone(KIWI);
    expect(driver.play('ann')).toMatchObject({ helped: false, hint: null });
    expect(driver.do('ann', 'hint', { round: 0 }).play('ann')).toMatchObject({
      helped: true,
      hint: ['i'],
    });
    expect(driver.try('ann', 'hint', { round: 0 })).toBe('not-now');
    expect(driver.guess('ann', 'i').play('ann')).toMatchObject({ helped: true, hint: null });
    driver.do('ann', 'hint', { round: 0 }).guess('ann', 'kw');
    expect(driver.view('ann').you).toMatchObject({ points: 50, result: { helped: true } });
    expect(driver.results()[0].helped).toBe(true);
  });

  test("is a proverb's meaning, which stays", () => {
    expect(alone(LEAP).play('ann').hint).toBeNull();
    expect(flip(alone(LEAP).do('ann', 'hint', { round: 0 })).play('ann').hint).toBe('Think first.');
  });

  test('that there is none of costs nothing', () => {
    expect(alone({ ...LEAP, entries: [{ text: 'Go on' }] }).try('ann', 'hint', { round: 0 })).toBe(
      'no-hint',
    );
  });

  test("is the coach's move where a box has a choice, and halves what was earned so far", () => {
    const driver = alone(BOX);
    expect(driver.try('ann', 'hint', { round: 0 })).toBe('no-hint');
    const { view } = driver.move('ann', { type: 'roll' }).play('ann');
    const { hint } = driver.do('ann', 'hint', { round: 0 }).play('ann');
    expect(hint).toEqual({ action: advise(view), chance: chanceNow(view) });
    expect(driver.move('ann', hint.action).move('ann', { type: 'roll' }).play('ann')).toMatchObject(
      {
        hint: null,
        score: { points: Math.round((50 * view.total) / 45) },
      },
    );
  });

  test('is refused where the host allows none, and after finishing', () => {
    expect(roomOf([KIWI], { hints: false }).start().try('ann', 'hint', { round: 0 })).toBe(
      'no-hints',
    );
    expect(roomOf([KIWI]).start().guess('ann', 'kiw').try('ann', 'hint', { round: 0 })).toBe(
      'not-now',
    );
  });
});

describe('places in a log of format 1', () => {
  const oldRoomOf = (parts, players?) => roomOf(parts, {}, players, 1);
  const five = () => oldRoomOf([{ ...KIWI, rounds: 2 }], ['ann', 'bob', 'cy', 'di', 'ed']).start();

  test('go by points, then by speed, and giving up is no race', () => {
    const driver = five().wait(10).guess('di', 'zxqv').guess('ann', 'zkiw');
    driver.wait(10).guess('cy', 'kiw').wait(10).guess('bob', 'kiw').guess('ed', 'zxqv');
    expect(places(driver)).toEqual([
      [3, 3],
      [2, 2],
      [1, 1],
      [4, 4],
      [4, 4],
    ]);
    expect(driver.room.players.map(({ ms }) => ms)).toEqual([10, 30, 20, 30, 30]);
  });

  test('are shared by equals, and by those with no points whenever they came', () => {
    const driver = five()
      .wait(5)
      .guess('ann', 'kiw')
      .guess('bob', 'kiw')
      .do('host', 'reveal', { round: 0 });
    driver
      .do('flo', 'join', { name: 'Flo' })
      .do('host', 'next', { round: 0 })
      .do('host', 'reveal', { round: 1 });
    expect(driver.view().players.map(({ place }) => place)).toEqual([1, 1, 3, 3, 3, 3]);
  });

  test('in the standings add up the rounds, and their times break ties', () => {
    const driver = oldRoomOf([{ ...KIWI, rounds: 2 }]).start();
    driver
      .wait(10)
      .guess('ann', 'kiw')
      .wait(50)
      .guess('bob', 'kiw')
      .do('host', 'next', { round: 0 });
    driver.wait(10).guess('bob', 'kiw').wait(10).guess('ann', 'kiw');
    expect(places(driver)).toEqual([
      [2, 1],
      [1, 2],
    ]);
    expect(driver.room.players).toMatchObject([
      { points: 200, ms: 30 },
      { points: 200, ms: 70 },
    ]);
  });

  test('leave out the time spent paused', () => {
    const driver = oldRoomOf([KIWI]).start().wait(10).do('host', 'pause', { on: true }).wait(500);
    driver
      .do('host', 'pause', { on: false })
      .wait(5)
      .guess('ann', 'kiw')
      .wait(5)
      .do('host', 'pause', { on: true });
    driver.wait(500).do('host', 'reveal', { round: 0 });
    expect(driver.room.players.map(({ ms }) => ms)).toEqual([15, 20]);
    expect(driver.view().paused).toBe(false);
  });

  test('keep their order when someone goes', () => {
    const driver = five()
      .guess('ann', 'kiw')
      .guess('bob', 'zkiw')
      .guess('cy', 'zxkiw')
      .do('host', 'reveal', { round: 0 });
    expect(
      driver
        .do('bob', 'leave')
        .view()
        .players.map(({ place }) => place),
    ).toEqual([1, 2, 3, 3]);
  });

  test('close up when someone goes', () => {
    const driver = oldRoomOf([KIWI]).start().guess('ann', 'kiw').guess('bob', 'zkiw');
    driver.do('cy', 'join', { name: 'Cy' }).do('ann', 'leave');
    expect(driver.view().players).toMatchObject([
      { name: 'bob', place: 1 },
      { name: 'Cy', place: null, result: null },
    ]);
  });
});
