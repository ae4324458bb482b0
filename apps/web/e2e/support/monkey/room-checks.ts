// What must hold in a room, whatever was done to it.
import { expect } from '@playwright/test';
import { connectRoom } from '../../../../../packages/games/src/room/index.ts';
import { inDatabase } from '../results.ts';
import { TRANSLATIONS } from './translations.ts';

const SOON = { timeout: 20_000, intervals: [50, 200] };

/** Connects to the server with a device's token, as a second tab would. */
export async function connectAs(page, role, code) {
  const record = await page.evaluate((key) => localStorage[key], `parlour:room:${role}:${code}`);
  if (!record) return undefined;
  const portal = new URL('/', page.url()).href;
  const connection = connectRoom({ url: portal, code, token: JSON.parse(record).data.token });
  await expect.poll(() => connection.getState().status, SOON).not.toBe('connecting');
  return connection;
}

/** Runs in the page. */
function readScreen() {
  const game = document.querySelector('[data-in-game] [data-game]');
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    language: document.documentElement.lang.slice(0, 2),
    phase: document.querySelector('[data-room-phase]')?.dataset.roomPhase,
    status: game?.dataset.status,
    beat: document.querySelector('[data-beat]')?.dataset.beat,
    step: document.querySelector('.control')?.dataset.step,
    isLocked: document.querySelector('.control [data-kind=locked]') !== null,
    seats: all('.show-seats > li').map((seat) => 'locked' in seat.dataset),
    labels: all('[data-in-game] button').map((button) => button.ariaLabel),
    names: all('.room-players .room-name').map((name) => name.textContent),
  };
}

/** On one board: the beat, and whose answers are locked. */
function expectSameBeat({ beat, step, isLocked, seats }, { shared, phase, paused }) {
  expect(beat).toBe(shared.beat?.number.toString());
  if (phase !== 'playing') return;
  const { you, rows } = shared.beat;
  const isIn = ({ status }) => shared.beat.step === 'answer' && status === 'locked';
  if (you) expect([step, isLocked]).toEqual([shared.beat.step, isIn(you) && !paused]);
  else expect(seats).toEqual(rows.map(isIn));
}

/** Compares a screen with the server's view: the phase, the players, and each move on the board. */
async function expectInStep(page, connection) {
  const screen = await page.evaluate(readScreen);
  const { language, phase, status, labels, names } = screen;
  const { view } = connection.getState();
  expect(phase).toBe(view.isHost || view.you ? view.phase : undefined);
  if (names.length > 0)
    expect(names).toEqual(view.players.flatMap(({ name, left }) => (left ? [] : name)));
  if (phase && view.shared) return expectSameBeat(screen, view);
  const board = view.you?.play?.view;
  if (board?.status !== 'playing' || view.phase !== 'playing' || view.paused) return;

  expect(status).toBe('playing');
  const shown = (english, values) => {
    const [message] = TRANSLATIONS[language][english];
    const pattern = new RegExp(`^${message.replace(/{\w+}/g, '.+')}$`);
    expect(labels.filter((label) => pattern.test(label))).toHaveLength(values);
  };
  if (view.game === 'shut-the-box') shown('Card {value}, shut', board.tiles - board.open.length);
  if (view.game === 'word') {
    shown('{letter}, in the word', board.right.length);
    shown('{letter}, not in the word', board.tried.length - board.right.length);
  }
}

/** The device's statistics have each round that its seat finished, and none that was not played. */
async function expectCounted(page, code, connection, allResults) {
  const { view, results } = connection.getState();
  const start = `room-${code}-${view.openedAt}-`;
  const ended = (some) =>
    some
      .filter(({ status }) => status !== 'playing')
      .map(({ round, player, status }) => `${start}${round}-${player} ${status}`);
  // Opening a database that no page has made would make an empty one.
  const isMade = await page.evaluate(async () => (await indexedDB.databases()).length > 0);
  const kept = (isMade ? await inDatabase(page, 'summaries') : [])
    .filter(({ id }) => id.startsWith(start))
    .map(({ id, status }) => `${id} ${status}`);
  const own = results.filter(({ player }) => player === view.you?.id);
  expect(kept).toEqual(expect.arrayContaining(ended(own)));
  expect(ended(allResults)).toEqual(expect.arrayContaining(kept));
}

/** Waits for each device in the room to agree with the server. `host` is the host's connection. */
export async function expectAgreement(code, host, devices) {
  for (const { page, role } of devices) {
    if (!page.url().endsWith(`${role === 'host' ? 'host' : 'join'}/?code=${code}`)) continue;
    const connection = await connectAs(page, role, code);
    if (!connection) continue;
    await expect(async () => {
      await expectInStep(page, connection);
      await expectCounted(page, code, connection, host.getState().results);
    }, page.url())
      .toPass(SOON)
      .finally(connection.close);
  }
}
