import { load } from '@parlour/core';
import { expect } from '@playwright/test';

/** Stores a record as an earlier visit would have, from a page that runs none of the portal. */
export async function storeRecord(page, key, data) {
  if (!page.url().endsWith('favicon.svg')) await page.goto('/favicon.svg');
  const text = JSON.stringify({ format: 1, data });
  await page.evaluate(([k, v]) => localStorage.setItem(k, v), [`parlour:${key}`, text]);
}

export function readRecord(page, key) {
  return page.evaluate((k) => JSON.parse(localStorage.getItem(k))?.data, `parlour:${key}`);
}

export async function expectStatus(page, status) {
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', status);
}

/** Opens an address and waits until its game takes input. */
export async function openGame(page, address) {
  await page.goto(address);
  await page.locator('[data-game][data-status]').waitFor();
}

/** A round of free play on a known deal, as the portal stores it. */
export const freeRound = (game, deal, actions = []) => ({
  id: crypto.randomUUID(),
  origin: { kind: 'free' },
  startedOn: '2026-06-01',
  helped: false,
  status: 'playing',
  save: { format: 1, game: game.id, rules: game.rules, deal, actions },
});

export async function storeRound(page, game, deal, actions) {
  await storeRecord(page, `round:${game.id}`, freeRound(game, deal, actions));
}

/** Opens a game on a known deal, by way of a saved round. */
export async function openRound(page, game, deal, actions = []) {
  await storeRound(page, game, deal, actions);
  await openGame(page, `/${game.id}/`);
}

/** The playthrough that the page has saved. `place` is the rest of the key: ':daily:2026-06-01'. */
export async function savedPlaythrough(page, game, place = '') {
  return load(game, (await readRecord(page, `round:${game.id}${place}`)).save).playthrough;
}
