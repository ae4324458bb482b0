// How long the command takes to start, and a room to come back after that.
import { runnerImport } from 'vite';
import { median, report } from '../../web/bench/report.js';
import { playOut, returnTo } from './players.js';
import { dataFolder } from './servers.js';

const REPEATS = 3;
const wordsOf = (count) =>
  Array.from({ length: count }, (_, n) => ({
    text: `word${n}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]),
    clue: `Clue ${n}`,
  }));
/** The bots misspell every word, which is the slowest to replay. */
const spelling = (words, tries) => ({
  game: 'spell',
  rounds: words,
  entries: wordsOf(words),
  options: { tries },
});
const boxes = (rounds) => ({ game: 'shut-the-box', rounds });

/** A pace, and then the players and the plan's part: as usual, and ten times as large or more. */
const ROOMS = [
  ['own', [30, spelling(20, 1)], [100, spelling(200, 1)]],
  ['own', [30, spelling(20, 3)], [100, spelling(200, 3)]],
  ['together', [30, boxes(5)], [100, boxes(15)]],
  ['shared', [30, boxes(3)], [100, boxes(9)]],
];

async function timed(work) {
  const startedAt = performance.now();
  const result = await work();
  return [performance.now() - startedAt, result];
}

/** The time until the host has the room again, and the longest that another request waits meanwhile. */
async function timeReturn({ origin }, auth) {
  const askHealth = async () =>
    (await timed(async () => (await fetch(`${origin}/healthz`)).text()))[0];
  await askHealth();
  const back = {};
  const returning = timed(() => returnTo(origin, auth)).then(([ms]) => (back.ms = ms));
  let stall = 0;
  while (back.ms === undefined) stall = Math.max(stall, await askHealth());
  return { ms: await returning, stall };
}

async function rebuild(parlour, pace, [players, part]) {
  const store = ['--data', dataFolder()];
  const first = await parlour(store);
  const plan = { pace, title: null, limitMs: null, hints: false, auto: false, parts: [part] };
  const { auth, entries } = await playOut(first.origin, players, plan);
  await first.stop();
  const runs = [];
  while (runs.length < REPEATS) {
    const server = await parlour(store);
    runs.push(await timeReturn(server, auth));
    await server.stop();
  }
  const [ms, stall] = ['ms', 'stall'].map((name) =>
    Math.round(median(runs.map((run) => run[name]))),
  );
  const figure = `${ms} ms; others wait up to ${stall} ms`;
  report(`${pace}, ${players} players, ${entries} entries`, figure, 'under 1 s', ms < 1000);
  return ms / entries;
}

export async function restart(parlour) {
  console.log('A finished room after a restart, until its host has every result');
  for (const [pace, usual, large] of ROOMS) {
    const baseline = await rebuild(parlour, pace, usual);
    const ratio = (await rebuild(parlour, pace, large)) / baseline;
    report('time an entry, large over usual', `${ratio.toFixed(2)}×`, 'at most 1×', ratio <= 1);
  }
}

/** A folder with this many rooms, each the size of a lesson: 700 entries and 100 kB. */
async function storeOf(rooms) {
  const { openLmdbStore } = (await runnerImport(`${import.meta.dirname}/../src/store/lmdb.ts`))
    .module;
  const folder = dataFolder();
  const store = openLmdbStore(folder);
  const entries = Array(700).fill('x'.repeat(143));
  for (let n = 0; n < rooms; n++) await store.append(`R${n}`, 0, entries, Date.now() + 3_600_000);
  await store.close();
  return ['--data', folder];
}

export async function start(parlour) {
  console.log('The command, until it has printed its address');
  for (const rooms of [undefined, 0, 200, 2000]) {
    const store = rooms === undefined ? ['--no-rooms'] : await storeOf(rooms);
    const times = [];
    while (times.length < REPEATS) {
      const [ms, server] = await timed(() => parlour(store));
      times.push(ms);
      await server.stop();
    }
    const ms = Math.round(median(times));
    const what = rooms === undefined ? 'with --no-rooms' : `with ${rooms / 10} MB stored`;
    report(what, `${ms} ms`, 'under 1 s', ms < 1000);
  }
}
