// What a move costs: in time, CPU and memory, and against boardgame.io.
import { setTimeout as sleep } from 'node:timers/promises';
import { findCommand } from '../../../scripts/find-browser.js';
import { quantile, report } from '../../web/bench/report.js';
import { flags } from './flags.js';
import { parlourRoom, peerRoom } from './players.js';
import { preparePeer, startOnRedis } from './servers.js';

const SCALE = flags.small ? 0.1 : 1;
const MOVE_EVERY_MS = 3000;
const WARM_UP_MS = flags.small ? 3000 : 9000;
/** A round lasts about this long, so its reveal is measured in proportion. */
const MEASURE_MS = flags.small ? 3000 : 30_000;
/** The server lets go of a room within this long of its last connection. */
const UNLOAD_MS = 15_000;

async function openRooms(openRoom, origin, players, size) {
  const rooms = [];
  while (rooms.length * size < players * SCALE) rooms.push(await openRoom(origin, size));
  return rooms;
}

async function measure(startServer, openRoom, players, size) {
  const server = await startServer();
  const rooms = await openRooms(openRoom, server.origin, players, size);
  const moves = rooms.flatMap((room) => room.moves);
  const endsAt = performance.now() + WARM_UP_MS + MEASURE_MS;
  const waits = [];
  const playing = moves.map(async (move) => {
    // By the clock, so that a slow server is not spared any moves.
    for (
      let due = performance.now() + Math.random() * MOVE_EVERY_MS;
      due < endsAt;
      due += MOVE_EVERY_MS
    ) {
      await sleep(Math.max(0, due - performance.now()));
      const sentAt = performance.now();
      await move()?.then(() => waits.push(performance.now() - sentAt));
    }
  });
  await sleep(WARM_UP_MS);
  const before = await server.usage();
  waits.length = 0;
  await Promise.all(playing);
  const after = await server.usage();
  rooms.forEach((room) => room.close());
  await server.stop();
  const perMove = (figure) => (after[figure] - before[figure]) / waits.length;
  return { players: moves.length, waits, peakMB: after.peakMB, cpuMs: perMove('cpuMs'), perMove };
}

/** The memory held after each of three spells in which rooms come, play and go. */
async function heldAfterSpells(startServer) {
  const server = await startServer();
  const held = [];
  for (let spell = 0; spell < 3; spell++) {
    for (let wave = 0; wave < 4; wave++) {
      const rooms = await openRooms(parlourRoom, server.origin, 500, 10);
      for (let turn = 0; turn < 12; turn++)
        await Promise.all(rooms.flatMap(({ moves }) => moves.map(async (move) => move())));
      rooms.forEach((room) => room.close());
    }
    await sleep(UNLOAD_MS);
    held.push((await server.usage('collected')).heldMB);
  }
  await server.stop();
  return held;
}

const ms = (value, digits = 2) => `${value.toFixed(digits)} ms`;

function reportRatio(what, { cpuMs }, baseline, most) {
  const ratio = cpuMs / baseline.cpuMs;
  const figure = `${ms(cpuMs)} to ${ms(baseline.cpuMs)}, ${ratio.toFixed(2)}×`;
  report(what, figure, `at most ${most}×`, ratio <= most);
}

export async function load(parlour) {
  const { players, waits, peakMB, cpuMs } = await measure(parlour, parlourRoom, 2000, 30);
  const p95 = quantile(waits, 0.95);
  console.log(`${players} players in rooms of 30, each moving every 3 s, on one process`);
  report('moves a second', Math.round((waits.length * 1000) / MEASURE_MS));
  report(
    'acknowledged: median, 99%',
    `${ms(quantile(waits, 0.5), 1)}, ${ms(quantile(waits, 0.99), 1)}`,
  );
  report('acknowledged: 95%', ms(p95, 1), 'within 50 ms', p95 <= 50);
  report('peak memory', `${Math.round(peakMB)} MB`, 'under 400 MB', peakMB < 400);
  report('CPU a move', ms(cpuMs));
}

export async function redis(parlour) {
  if (!findCommand(['redis-server'])) return console.log('redis-server is not on the PATH.');
  const shared = await measure(() => startOnRedis(parlour), parlourRoom, 2000, 30);
  const [redisMs, bytes] = [shared.perMove('redisMs'), shared.perMove('redisBytes')];
  console.log('2,000 players in rooms of 30, on Redis');
  report('acknowledged: 95%', ms(quantile(shared.waits, 0.95), 1));
  report('CPU a move: Parlour, Redis', `${ms(shared.cpuMs)}, ${ms(redisMs, 3)}`);
  report("Redis's memory a move", `${Math.round(bytes)} bytes`);
  // Each is given half a core's work, which leaves room for bursts and for a neighbour's players.
  const needed = (msAMove) => Math.ceil(((1e6 / MOVE_EVERY_MS) * msAMove) / 0.5);
  report(
    'a million players, on paper',
    `${needed(shared.cpuMs)} processes, ${needed(redisMs)} Redis servers`,
  );
}

export async function peer(parlour) {
  const startPeer = preparePeer();
  console.log("CPU a move, against boardgame.io's");
  for (const [size, most] of [
    [4, 1],
    [30, 0.35],
  ]) {
    // Fewer players, since boardgame.io sends every move to the whole room.
    const own = await measure(parlour, parlourRoom, 600, size);
    const other = await measure(startPeer, peerRoom, 600, size);
    reportRatio(`rooms of ${size}`, own, other, most);
    report(
      'acknowledged: 95%',
      `${ms(quantile(own.waits, 0.95), 1)} to ${ms(quantile(other.waits, 0.95), 1)}`,
    );
  }
}

export async function size(parlour) {
  const large = await measure(parlour, parlourRoom, 1000, 100);
  const small = await measure(parlour, parlourRoom, 1000, 10);
  console.log('CPU a move');
  reportRatio('rooms of 100 against rooms of 10', large, small, 1.5);
}

export async function memory(parlour) {
  console.log('Memory as rooms come and go');
  const held = await heldAfterSpells(parlour);
  const heldText = `${held.map((mb) => mb.toFixed(1)).join(', ')} MB`;
  report(`held after each ${200 * SCALE} rooms`, heldText, 'within 10%', held[2] <= 1.1 * held[0]);
}
