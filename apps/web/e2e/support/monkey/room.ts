import { device } from '../rooms.ts';
import { blindMoves, chanceOf, click, inspect, isNavigation, prepare } from './moves.ts';
import { connectAs, expectAgreement } from './room-checks.ts';
import { inLanguage, TRANSLATIONS } from './translations.ts';

/** With more, a busy machine's every answer would come too late, and be asked for again. */
const HASTE = 5;
const STEPS_TO_A_CHECK = 30;
const STEPS_TO_A_ROOM = 150;
const PLAYING_ON_MS = 40_000;
const NAMES = ['Zoë', 'Ann', '<b>Cy</b>', 'W'.repeat(24), 'مريم', '😀'];
const WAYS_OUT = ['You are out of this room', 'This room has closed', 'Disconnected'];

/** Runs in the page: what a host or a player who wants to get on would press. */
function pointAtWayOn(isImpatient) {
  const find = (selector) => [...document.querySelectorAll(selector)].at(-1);
  const dialog = find('dialog[open]');
  if (dialog) return window.middleOf(window.nextControl() ?? dialog.querySelector('button'));
  // On one board, a primary button may be a player's answer, and the last in the foot moves the room on.
  if (find('[data-beat]'))
    return window.middleOf(find('.room-foot button, .room-scene > button, .control > button'));
  const onward = find('[data-in-game] [data-game][data-status]')
    ? (window.nextControl() ??
      find('[data-status=won], [data-status=lost]')?.querySelector('button[data-variant=primary]'))
    : find('.room-foot button[data-variant=primary]');
  // While the others play, the host's last button ends the round.
  return window.middleOf(onward ?? (isImpatient && find('.room-progress .room-foot button')));
}

/** Runs in the page. */
function pointAtOneOf([selector, n]) {
  const all = document.querySelectorAll(selector);
  return window.middleOf(all[n % all.length]);
}

/**
 * Lets a seeded monkey loose on a host's device and two players', each in another language. Gives
 * the results that its rooms had. The server deals by chance, so a seed does not fix the whole run.
 */
export async function playInRooms(browser, errors, { seed, steps, isOnOneBoard }) {
  const chance = chanceOf(seed);
  const devices = [];
  for (const role of ['host', 'player', 'player']) {
    const page = await device(browser, errors, { viewport: { width: 390, height: 700 } });
    await prepare(page.context(), HASTE);
    devices.push({ page, role });
  }
  const [host, ...players] = devices.map(({ page }) => page);
  const results = [];
  let [rooms, code, server] = [0];

  const addressFor = (page, query) => {
    const n = devices.findIndex((each) => each.page === page);
    return inLanguage(rooms + n, `${page === host ? 'host' : 'join'}/?${query}`);
  };

  /** Goes to the room, and asks for a seat if it has none. The room may refuse. */
  async function enter(page) {
    await page.goto(addressFor(page, `code=${code}`));
    if (page === host) return;
    const hasToken = await page.evaluate(
      (key) => key in localStorage,
      `parlour:room:player:${code}`,
    );
    if (hasToken) return;
    await page.locator('.room-join input').last().fill(chance.pick(NAMES));
    await page.keyboard.press('Enter');
    await page.locator('[data-room-phase], .room-problem, .error-page').first().waitFor();
  }

  async function closeRoom() {
    if ((await server.send({ type: 'end' })) !== 'deleted')
      await expectAgreement(code, server, devices);
    results.push(...server.getState().results);
    server.close();
  }

  async function openRoom() {
    rooms += 1;
    await host.goto(addressFor(host, 'pace=together'));
    await host.locator('.room-offers').waitFor();
    for (const field of await host.locator('.room-count input').all()) {
      await field.fill(String(chance.pick([0, 1, 1, 2])));
    }
    await host.locator('.room-count input').nth(chance.below(5)).fill('1');
    // The three paces come first, and then the time limits.
    const radios = host.locator('.room-settings').getByRole('radio');
    await radios.nth(isOnOneBoard ? 0 : chance.pick([1, 1, 2, 4])).check({ force: true });
    if (!isOnOneBoard && chance.below(3)) await host.getByRole('switch').click();
    await host.locator('.room-open button').last().click();
    await host.locator('[data-room-phase]').waitFor();
    code = new URL(host.url()).searchParams.get('code');
    server = await connectAs(host, 'host', code);
    for (const page of players) await enter(page);
    await moveOn(host);
  }

  async function moveOn(page) {
    const isIn = page.url().endsWith(code) && (await page.locator('[data-room-phase]').count());
    if (!isIn) return enter(page);
    if (await page.locator('.control[data-step=answer]').count()) return answer(page);
    await click(page, await page.evaluate(pointAtWayOn, chance.below(3) === 0));
  }

  /** Answers a beat in a way that the rules allow, though hardly ever rightly. */
  async function answer(page) {
    const seat = await connectAs(page, page === host ? 'host' : 'player', code);
    const { board, you } = seat?.getState().view?.shared.beat ?? {};
    seat?.close();
    if (!you?.may.length) return click(page, await page.evaluate(pointAtWayOn));
    const tap = async (selector) =>
      click(page, await page.evaluate(pointAtOneOf, [selector, chance.below(100)]));
    const lockIn = () => tap('.control-actions > button:last-child');
    if (board.game === 'simon') {
      for (let n = 0; n < board.length; n++) await page.keyboard.press(chance.pick('1234'));
    } else if (board.game === 'shut-the-box') {
      for (const card of chance.pick(you.choices)) await page.keyboard.press(String(card % 10));
      await lockIn();
    } else if (await page.locator('.control textarea').count()) {
      await tap('.control textarea');
      await page.keyboard.insertText(
        board.word ?? 'abcdefghijklmnop'.slice(0, board.letters?.length),
      );
      await lockIn();
    } else
      await tap(
        chance.below(3) ? '.control-piece button, .pl-keys button' : '.control-actions > button',
      );
  }

  async function dropLine(page) {
    await page.context().setOffline(true);
    for (let taps = 0; taps < 3; taps++) await click(page, await page.evaluate(pointAtWayOn));
    await page.context().setOffline(false);
  }

  /** Through the menu, whose last button leaves, as does the last of the question that follows. */
  async function leave(page) {
    if (page === host) return;
    await page.evaluate(() => document.querySelector('.room-bar button')?.click());
    for (let taps = 0; taps < 2; taps++) {
      await page.evaluate(() =>
        [...document.querySelectorAll('dialog[open] button')].at(-1)?.click(),
      );
    }
  }

  const moves = [
    ...blindMoves(chance),
    [220, moveOn],
    [6, (page) => page.reload()],
    [6, dropLine],
    [5, leave],
  ];

  async function take(page, move) {
    try {
      await move(page);
      const { problem, language } = await inspect(page);
      const allowed = WAYS_OUT.flatMap((title) => TRANSLATIONS[language]?.[title]);
      // Until it has a view, a page is headed by the room's code.
      if (problem && !allowed.includes(problem) && !/[A-Z]{5}/.test(problem)) {
        throw new Error(`The page gave up: ${problem}`);
      }
    } catch (error) {
      if (!isNavigation(error)) throw error;
      await page.waitForLoadState();
    }
  }

  await openRoom();
  for (let step = 1; step <= steps; step++) {
    await take(chance.pick([host, ...players, ...players]), chance.weighted(moves));
    if (step % 1000 === 0) console.log(`${seed}: ${step} steps`);
    const isDeleted = server.getState().status === 'closed';
    if (step % STEPS_TO_A_CHECK === 0 && !isDeleted) await expectAgreement(code, server, devices);
    if (step < steps && (isDeleted || step % STEPS_TO_A_ROOM === 0))
      await closeRoom().then(openRoom);
  }
  // By chance a short run may end no round, so everyone plays on to a result.
  const deadline = Date.now() + PLAYING_ON_MS;
  const hasResult = () => results.length + server.getState().results.length > 0;
  while (!hasResult() && Date.now() < deadline) {
    if (server.getState().status === 'closed') await closeRoom().then(openRoom);
    await take(chance.pick([host, host, ...players]), moveOn);
  }
  await closeRoom();
  for (const { page } of devices) await page.context().close();
  return results;
}
