// Core's calls as a program makes them: once the code is warm, on a usual input and a larger one.
import { load, proverb, replay, shutTheBox, simon, spell, word } from '@parlour/core';
import { dailyGameIds, dailySet, shareText, streakOf, verifyDaily } from '@parlour/core/daily';
import { finishedRound } from '../test/finished-rounds.js';
import { entriesOf, ROUNDS, SEED } from './inputs.js';
import { median, report } from './report.js';

const GAMES = [proverb, word, shutTheBox, simon, spell];
/** Timings of the same work differ by this much, mostly through the collection of garbage. */
const NOISE = 1.5;

const dayAfter = (days) => new Date(Date.UTC(2026, 0, 1 + days)).toISOString().slice(0, 10);
const RESULTS = dailyGameIds.map((game) => ({ game, medal: 'gold', helped: false }));
const DAYS_ON = [365, 3650];

/** Each row is a name, its sizes and their unit, and what gives the call and its input's length. */
const CALLS = [
  ...GAMES.filter((game) => game !== spell).map((game) => [
    `${game.id}.deal`,
    [1],
    'round',
    () => [(n) => game.deal(`${SEED} ${n}`), 1],
  ]),
  ...[word, spell].map((game) => [
    `${game.id}.deal from a list`,
    [500, 5000],
    'entries',
    (size) => {
      const words = entriesOf(size).map((entry) => (game === word ? entry.text : entry));
      // A list that has been seen before might be remembered.
      return [(n) => game.deal(`${SEED} ${n}`, { words: [...words] }), size];
    },
  ]),
  ...GAMES.flatMap((game) => {
    const { sizes, unit, roundOf } = ROUNDS[game.id];
    const calls = {
      replay: ({ deal, actions }) => replay(game, deal, actions),
      load: (save) => load(game, save),
    };
    return Object.entries(calls).map(([name, call]) => [
      `${name} of ${game.id}`,
      sizes,
      unit,
      (size) => {
        const { save } = roundOf(size);
        // Simon's moves grow with the square of its level.
        return [() => call(save), game === simon ? save.actions.length : size];
      },
    ]);
  }),
  ['dailySet', DAYS_ON, 'days on', (days) => [(n) => dailySet(dayAfter(days + (n % 300))), days]],
  [
    'verifyDaily',
    DAYS_ON,
    'days on',
    (days) => {
      const rounds = Array.from({ length: 100 }, (_, n) =>
        finishedRound(GAMES[n % 4], `${SEED} ${n}`, { day: dayAfter(days + n) }),
      );
      return [(n) => verifyDaily(rounds[n % 100].save, rounds[n % 100].startedOn), days];
    },
  ],
  [
    'shareText',
    DAYS_ON,
    'days on',
    (days) => {
      const day = dayAfter(days);
      return [() => shareText(day, RESULTS, { streak: days }), days];
    },
  ],
  [
    'streakOf',
    DAYS_ON,
    'days',
    (length) => {
      const days = Array.from({ length }, (_, n) => dayAfter(n));
      return [() => streakOf(days, days.at(-1)), length];
    },
  ],
];

function microseconds(call) {
  const began = performance.now();
  let calls = 0;
  while (performance.now() - began < 25) call(calls++);
  return (1000 * (performance.now() - began)) / calls;
}

export function run() {
  console.log(`  SEED=${SEED}`);
  for (const [what, sizes, unit, prepare] of CALLS) {
    const prepared = sizes.map(prepare);
    // The sizes take turns, so a busy moment slows them alike. The first turn only warms them up.
    const turns = Array.from({ length: 6 }, () =>
      prepared.map(([call]) => microseconds(call)),
    ).slice(1);
    const times = sizes.map((_, at) => median(turns.map((turn) => turn[at])));
    const figure = `${times.map((time) => Number(time.toPrecision(2))).join(' / ')} µs`;
    if (sizes.length === 1) report(what, figure);
    else {
      const [growth, most] = [times[1] / times[0], prepared[1][1] / prepared[0][1]];
      const ratios = `${growth.toFixed(1)}× for ${most.toFixed(1)}× the input`;
      report(
        `${what}, ${sizes.join(' / ')} ${unit}`,
        `${figure}, ${ratios}`,
        'linear',
        growth <= NOISE * most,
      );
    }
  }
}
