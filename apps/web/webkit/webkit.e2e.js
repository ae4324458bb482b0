import { writeFileSync } from 'node:fs';
import { proverb, shutTheBox, simon, word } from '@parlour/core';
import { expect } from '@playwright/test';
import { freeRound } from '../e2e/support/rounds.ts';
import { findGame } from '../e2e/support/shut-the-box.ts';
import { otherThan, prepared } from '../e2e/support/simon.ts';
import { buildPortal, hostSite } from '../e2e/support/site.ts';
import { test } from './tab.js';

const PROVERB = 'Haste makes waste';
const kiwi = word.deal('seed', { mode: 'classic', words: ['kiwi'] });

/** Opens a game on a known deal, by way of a saved round. */
async function openRound(tab, game, deal, actions) {
  const data = freeRound(game, deal, actions);
  await tab.open('/favicon.svg');
  const record = [`parlour:round:${game.id}`, JSON.stringify({ format: 1, data })];
  await tab.run((key, text) => localStorage.setItem(key, text), ...record);
  await tab.open(`/${game.id}/`);
  await tab.expectStatus('playing');
}

async function clickAll(tab, names) {
  for (const name of names) await tab.click(name);
}

async function makeList(tab) {
  await tab.open('/create/');
  await tab.type(/^Type or paste/, '1. fig = Soft and sweet\n2. plum- Purple');
  await tab.type(/^Name/, 'Fruit');
  await tab.click('Save and share');
  await tab.expectText('Share “Fruit”');
}

test('a proverb is won and lost', async ({ tab }) => {
  const deal = proverb.deal('seed', { proverbs: [PROVERB] });
  await openRound(tab, proverb, deal);
  await clickAll(tab, [/^Hidden letter/, 'Make your guess NOW']);
  await tab.type('Your guess', PROVERB);
  await tab.click('Submit guess');
  await tab.expectStatus('won');

  await openRound(tab, proverb, deal);
  await clickAll(tab, [/^Hidden letter/, 'Make your guess NOW', 'Give up', 'Give up']);
  await tab.expectStatus('lost');
});

test('a word is lost, and won across a reload', async ({ tab }) => {
  await openRound(tab, word, kiwi);
  await clickAll(tab, ['A', 'B', 'C', 'D']);
  await tab.expectStatus('lost');

  await openRound(tab, word, kiwi);
  await clickAll(tab, ['K', 'I']);
  await tab.reload();
  await tab.click('W');
  await tab.expectStatus('won');
});

test('the box is shut, and left open', async ({ tab }) => {
  for (const status of ['lost', 'won']) {
    const { deal, actions } = findGame(
      (game) => game.last.status === status && game.actions.every(({ dice }) => dice !== 1),
    );
    await openRound(tab, shutTheBox, deal);
    for (const { tiles } of actions) {
      await clickAll(tab, tiles ? [...tiles.map((n) => `Card ${n}`), 'End Turn'] : ['Roll Dice']);
      if (!tiles)
        await expect.poll(() => tab.run(() => document.body.innerText)).not.toContain('Rolling…');
    }
    await tab.expectStatus(status);
  }
});

test('Simon is lost at a mistake, and won at its goal', async ({ tab }) => {
  for (const [status, rounds] of [
    ['lost', 0],
    ['won', 7],
  ]) {
    const { deal, actions, pads } = prepared(rounds, { goal: 8 });
    await openRound(tab, simon, deal, actions);
    await tab.click(rounds === 0 ? 'Start' : 'Continue');
    await tab.expectText('Your turn');
    await clickAll(tab, status === 'won' ? pads : [otherThan(pads[0])]);
    await tab.expectStatus(status);
  }
});

test('a list is typed, shared and played', async ({ tab }) => {
  await makeList(tab);
  await tab.click('Try it');
  await tab.type('Your name', 'Ada\n');
  await tab.expectText('Soft and sweet');
  await tab.type('Your spelling', 'fig\n');
  await tab.expectText('Purple');
  await tab.type('Your spelling', 'plum\n');
  await tab.expectStatus('won');
});

test('a page that is left while it files a result holds up no other, and loses nothing', async ({
  tab,
}) => {
  await openRound(tab, word, kiwi);
  await clickAll(tab, ['K', 'I']);
  await tab.run(() => {
    const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (stores, mode) {
      const transaction = begin.call(this, stores, mode);
      if (mode !== 'readwrite') return transaction;
      // A chain of reads keeps it unfinished until the page has been left.
      const read = () => transaction.objectStore('lists').get('').addEventListener('success', read);
      read();
      location.assign('/stats/');
      return transaction;
    };
  });
  await tab.click('W');
  await tab.expectText('Found with no misses');
  await makeList(tab);
});

test('a backup brings back what was erased', async ({ tab }, testInfo) => {
  await openRound(tab, word, kiwi);
  await clickAll(tab, ['K', 'I', 'W']);
  await tab.expectStatus('won');
  await makeList(tab);

  await tab.open('/settings/');
  // WebDriver has no access to downloads, so the file is read from the link that offers it.
  await tab.run(() => {
    const create = URL.createObjectURL.bind(URL);
    URL.createObjectURL = (file) => create((window.exported = file));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.click('Export a backup');
  await tab.expectText('with 1 result and 1 list');
  const file = testInfo.outputPath('backup.json');
  writeFileSync(file, await tab.run(() => window.exported.text()));

  await clickAll(tab, ['Erase my data', 'Erase everything']);
  await tab.expectText('Your data has been erased');
  await tab.chooseFile(file);
  await tab.expectText('Added 1 result');
  await tab.open('/create/');
  await tab.expectText('Your lists (1)');
  await tab.open('/stats/');
  await tab.expectText('Found with no misses');
});

test('an update is offered, a reload fetches one, and play goes on offline', async ({
  tab,
}, testInfo) => {
  const next = testInfo.outputPath('next');
  // Another syntax target gives the scripts other contents, and so other names.
  await buildPortal(next, ['--target', 'es2020'], { PARLOUR_LANGUAGES: 'en' });
  const script = () => tab.run(() => document.querySelector('script[type=module]').src);
  const site = await hostSite('dist');
  await tab.open(`${site.origin}/settings/`);
  await tab.expectText('Ready to play offline.');
  const oldScript = await script();

  // An ordinary page does not wait for the update.
  await tab.open(`${site.origin}/favicon.svg`);
  site.publish(next);
  await tab.open(`${site.origin}/settings/`);
  expect(await script()).toBe(oldScript);
  await tab.click('Update');
  await expect.poll(script).not.toBe(oldScript);
  await tab.expectText('Ready to play offline.');

  site.publish('dist');
  await tab.reload();
  expect(await script()).toBe(oldScript);
  await tab.expectText('Ready to play offline.');
  site.stop();
  await tab.open(`${site.origin}/shut-the-box/`);
  await tab.reload();
  await tab.expectStatus('playing');
});
