// Measures rooms on one board, on loopback.
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile, report } from '../../web/bench/report.js';
import { flags } from './flags.js';
import { beatRoom } from './players.js';
import { prepareParlour } from './servers.js';

const { small } = flags;
const SCALE = small ? 0.1 : 1;
/** A beat is some seconds of thinking, and then four of its outcome. */
const thinkMs = () => (small ? 2000 : 8000) * Math.random();
/** Rooms start over this long, as real ones are not in step. It also sees the first intro out. */
const STAGGER_MS = small ? 2000 : 12_000;
const WARM_UP_MS = small ? 7000 : 12_000;
const MEASURE_MS = small ? 12_000 : 60_000;

const PARTS = [
  {
    game: 'proverb',
    rounds: 3,
    entries: [{ text: 'A bird in the hand is worth two in the bush.' }],
  },
  { game: 'word', rounds: 3, entries: [{ text: 'chameleon', theme: 'Animals' }] },
  { game: 'shut-the-box', rounds: 3 },
  { game: 'simon', rounds: 3 },
];

/** `gamesOf` gives the parts of each room's plan, by the room's number. */
async function measure(startServer, players, size, gamesOf) {
  const server = await startServer();
  const tally = { answers: 0, bytes: 0, reveals: [], failures: [] };
  const count = Math.ceil((players * SCALE) / size);
  const rooms = [];
  for (let n = 0; n < count; n++) {
    const plan = { pace: 'shared', title: null, limitMs: null, hints: false, parts: gamesOf(n) };
    const [room] = await Promise.all([
      beatRoom(server.origin, size, plan, thinkMs, tally),
      sleep(STAGGER_MS / count),
    ]);
    rooms.push(room);
  }
  await sleep(WARM_UP_MS);
  const before = await server.usage();
  Object.assign(tally, { answers: 0, bytes: 0, reveals: [] });
  await sleep(MEASURE_MS);
  const { answers, bytes, reveals, failures } = tally;
  const after = await server.usage();
  rooms.forEach((room) => room.close());
  await server.stop();
  if (failures.length > 0) throw failures[0];
  const cpuMs = (after.cpuMs - before.cpuMs) / answers;
  return { players: count * size, reveals, peakMB: after.peakMB, cpuMs, bytes: bytes / answers };
}

const parlour = await prepareParlour(flags.profile);
const ms = (value, digits = 1) => `${value.toFixed(digits)} ms`;

const { players, reveals, peakMB, cpuMs } = await measure(parlour, 2000, 30, (n) => [
  PARTS[n % PARTS.length],
]);
const p95 = quantile(reveals, 0.95);
console.log(`${players} players on one board in rooms of 30, on one process`);
report('beats measured', reveals.length);
report('last answer to last phone: median', ms(quantile(reveals, 0.5)));
report('last answer to last phone: 95%', ms(p95), 'within 150 ms', p95 <= 150);
report('peak memory', `${Math.round(peakMB)} MB`, 'under 400 MB', peakMB < 400);
report('CPU an answer', ms(cpuMs, 2));

// If a player's share of a beat does not grow with the room, the whole grows no faster than the players.
console.log("A player's share of a proverb's beat, in rooms of 100 against rooms of 10");
const large = await measure(parlour, 1000, 100, () => [PARTS[0]]);
const few = await measure(parlour, 1000, 10, () => [PARTS[0]]);
for (const [name, figure, text] of [
  ['CPU', 'cpuMs', (value) => ms(value, 2)],
  ['bytes sent', 'bytes', Math.round],
]) {
  const ratio = large[figure] / few[figure];
  report(
    name,
    `${text(large[figure])} to ${text(few[figure])}, ${ratio.toFixed(2)}×`,
    'no more',
    ratio <= 1,
  );
}
