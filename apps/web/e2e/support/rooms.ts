import { expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const game = (page) => page.locator('[data-game]');

export const expectPhase = (page, phase) =>
  expect(page.locator('[data-room-phase]')).toHaveAttribute('data-room-phase', phase, {
    timeout: 15_000,
  });

/** A device of its own, with its own storage. Its uncaught errors go to `errors`. */
export async function device(browser, errors, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.on('weberror', (error) => errors.push(error.error().message));
  return context.newPage();
}

export async function setRounds(host, rounds) {
  for (const [name, count] of Object.entries(rounds)) {
    await host.getByRole('textbox', { name: `Rounds of ${name}` }).fill(String(count));
  }
}

/** Opens a room from the setup as it stands, and gives its code. */
export async function openRoom(host) {
  await button(host, 'Open room').click();
  await expectPhase(host, 'lobby');
  return host.locator('[data-room-code]').getAttribute('data-room-code');
}

export async function join(page, code, name, portal = '/') {
  await page.goto(`${portal}join/?code=${code}`);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(page.locator('[data-room-phase]')).toBeVisible();
}

/** Presses Tab until a control of that name has the focus, as a screen reader would then say. */
export async function tabTo(page, name) {
  const focusedName = () =>
    page.evaluate(() => {
      const { ariaLabel, labels, textContent } = document.activeElement;
      return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
    });
  for (let presses = 0; (await focusedName()) !== name; presses++) {
    expect(presses, `Tab reaches "${name}"`).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
}

/** Gives a function that waits for the next announcement that matches, and gives its match. */
export function announcements(heard) {
  let next = 0;
  return async (pattern) => {
    let said;
    await expect
      .poll(async () => (said = (await heard()).slice(next)).join('\n'), {
        intervals: [30],
        timeout: 15_000,
      })
      .toMatch(pattern);
    const at = said.findIndex((text) => pattern.test(text));
    next += at + 1;
    return pattern.exec(said[at]);
  };
}

/** Some of the open cards that add up to a total. */
export function cardsFor(total, [card, ...rest]) {
  if (total === 0) return [];
  if (card === undefined || card > total) return undefined;
  const others = cardsFor(total - card, rest);
  return cardsFor(total, rest) ?? (others && [card, ...others]);
}
