import { describe, expect, it } from 'vitest';
import {
  after,
  begin,
  blunder,
  clear,
  next,
  otherThan,
  pause,
  press,
  shown,
  timeout,
  upcoming,
} from '../../test/simon.ts';
import { simon, simonCues } from './index.ts';

const { view, refusal } = simon;

describe('the standard game', () => {
  it('waits to be started', () => {
    expect(view(begin())).toStrictEqual({
      status: 'playing',
      phase: 'ready',
      level: 0,
      length: 0,
      pressed: [],
      cues: [],
      expected: null,
      mode: 'classic',
      goal: null,
      limitMs: null,
      players: 1,
      forgiving: false,
      pace: 'normal',
      player: 0,
      out: [],
      triesLeft: 1,
      mistake: null,
      helped: false,
      adding: false,
      winner: null,
      sequence: null,
    });
  });

  it('shows one pad, takes it back, and counts the round', () => {
    const [pad] = upcoming(begin());
    const showing = after(begin(), next);
    expect(view(showing)).toMatchObject({ phase: 'showing', cues: [{ pad, at: 500, ms: 420 }] });
    expect(view(after(showing, shown))).toMatchObject({
      phase: 'input',
      cues: [],
      level: 0,
      length: 1,
      adding: false,
      expected: null,
      sequence: null,
    });
    expect(view(after(showing, shown, press(pad)))).toMatchObject({
      status: 'playing',
      phase: 'cleared',
      level: 1,
      pressed: [pad],
      player: 0,
      adding: false,
      helped: false,
    });
  });

  it('repeats the sequence and adds one pad each round, with no last round', () => {
    let state = begin();
    for (let level = 1; level <= 32; level++) {
      const before = upcoming(state);
      state = clear(state);
      expect(upcoming(state).slice(0, -1)).toEqual(before);
      expect(view(state)).toMatchObject({ status: 'playing', level, length: level, helped: false });
    }
  });

  it('keeps the presses of this round only', () => {
    const ready = clear(begin(), 2);
    const [first, second] = upcoming(ready);
    expect(view(after(ready, next)).pressed).toEqual([]);
    expect(view(after(ready, next, shown, press(first), press(second)))).toMatchObject({
      phase: 'input',
      pressed: [first, second],
    });
  });

  it('ends at the first wrong press, and then tells all', () => {
    const ready = clear(begin(), 3);
    const pads = upcoming(ready);
    const wrong = otherThan(pads[1]);
    expect(view(after(ready, next, shown, press(pads[0]), press(wrong)))).toMatchObject({
      status: 'lost',
      phase: 'over',
      level: 3,
      pressed: [pads[0]],
      expected: pads[1],
      sequence: pads,
      mistake: { player: 0, pad: wrong },
      triesLeft: 0,
      out: [0],
      winner: null,
    });
  });

  it.each([
    ['parlour', 'ygybygyygggyrgyrryrg'],
    ['2026-01-01', 'ybrgyygrybbgrgrbygyr'],
    ['', 'yyrybrgryyybgybbggbg'],
  ])('always draws the same pads from the seed "%s"', (seed, initials) => {
    const pads = upcoming(clear(begin({}, seed), 19));
    expect(pads.map((pad) => pad[0]).join('')).toBe(initials);
  });

  it.each([
    ['ready', [], [null, 'not-showing', 'not-your-turn', 'nothing-to-pause', 'not-your-turn']],
    ['showing', [next], ['round-under-way', null, 'not-your-turn', null, 'not-your-turn']],
    ['input', [next, shown], ['round-under-way', 'not-showing', null, null, null]],
    [
      'paused',
      [next, pause],
      [null, 'not-showing', 'not-your-turn', 'nothing-to-pause', 'not-your-turn'],
    ],
    [
      'cleared',
      [next, shown, press('yellow')],
      [null, 'not-showing', 'not-your-turn', 'nothing-to-pause', 'not-your-turn'],
    ],
  ])('says why it refuses an action when %s', (phase, actions, reasons) => {
    const state = after(begin({ limitMs: 3000 }), ...actions);
    expect(view(state).phase).toBe(phase);
    expect(
      [next, shown, press('red'), pause, timeout].map((action) => refusal(state, action)),
    ).toEqual(reasons);
  });
});

describe('playback', () => {
  it.each([
    [1, 420],
    [5, 420],
    [6, 320],
    [13, 320],
    [14, 220],
    [31, 220],
  ])('gives a sequence of %i tones of %i ms, 120 ms apart, after half a second', (length, ms) => {
    const { cues } = view(after(clear(begin(), length - 1), next));
    expect(cues.map((cue) => [cue.at, cue.ms])).toEqual(
      Array.from({ length }, (_, i) => [500 + i * (ms + 120), ms]),
    );
  });

  it('doubles tones and gaps at the slow pace', () => {
    const { cues } = view(after(clear(begin({ pace: 'slow' })), next));
    expect(cues).toMatchObject([
      { at: 500, ms: 840 },
      { at: 1580, ms: 840 },
    ]);
  });

  it('can be made for any sequence', () => {
    expect(simonCues(['blue', 'blue'])).toEqual([
      { pad: 'blue', at: 500, ms: 420 },
      { pad: 'blue', at: 1040, ms: 420 },
    ]);
  });
});

describe('a pause', () => {
  it('loses nothing, and the round is played again from its start', () => {
    const ready = clear(begin(), 2);
    const pads = upcoming(ready);
    const paused = after(ready, next, shown, press(pads[0]), pause);
    expect(view(paused)).toMatchObject({
      status: 'playing',
      phase: 'paused',
      level: 2,
      pressed: [],
      mistake: null,
    });
    expect(upcoming(paused)).toEqual(pads);
    expect(view(clear(paused)).level).toBe(3);
  });

  it('is no help if the playback was cut short', () => {
    expect(view(after(begin(), next, pause, next, pause, next, shown)).helped).toBe(false);
  });

  it('is a help once a playback has been seen to its end twice, for the rest of the game', () => {
    const again = after(begin(), next, shown, pause, next, pause, next);
    expect(view(again).helped).toBe(false);
    expect(view(after(again, shown)).helped).toBe(true);
    expect(view(blunder(clear(after(again, pause), 2))).helped).toBe(true);
  });
});
