// These drive two versions of the portal, so they rely only on the names that every release keeps.
import { load, proverb, shutTheBox, simon, simonPads, word } from '@parlour/core';
import { advise } from '@parlour/core/shut-the-box/coach';
import { expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
const named = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}(,|$)`, 'i') });
export const guessField = (page) => page.getByRole('textbox', { name: 'Your guess' });

export async function open(page, address) {
  // An address that differs only in its fragment would not load a page.
  if (address.includes('#')) await page.goto('about:blank');
  await page.goto(address);
  await page.locator('[data-game][data-status]').waitFor();
}

/** The state of the round saved under a key such as "word:daily:2026-06-10". */
async function savedState(page, game, key = game.id) {
  const text = await page.evaluate((k) => localStorage.getItem(k), `parlour:round:${key}`);
  return load(game, JSON.parse(text).data.save).playthrough.state;
}

export const flip = (page) =>
  page
    .getByRole('button', { name: /^Hidden letter/ })
    .first()
    .click();

/** Tries a letter that the word lacks, which leaves a Classic round under way. */
export async function miss(page, key) {
  const { deal } = await savedState(page, word, key);
  await named(
    page,
    ['z', 'q', 'x', 'j'].find((letter) => !deal.word.includes(letter)),
  ).click();
}

export async function roll(page) {
  await button(page, 'Roll Dice').click();
  await expect(page.getByRole('img', { name: /^Die: \d/ })).toHaveCount(2);
  await expect(page.getByText('Rolling…')).toBeHidden();
}

/** Watches Simon's next sequence, and repeats it or gets it wrong. */
export async function answerSimon(page, isRight, key) {
  await page.getByRole('button', { name: /^(Start|Continue)$/ }).click();
  await expect(button(page, 'Your turn')).toBeVisible();
  const { sequence } = await savedState(page, simon, key);
  const pads = isRight ? sequence : [simonPads.find((pad) => pad !== sequence[0])];
  for (const pad of pads) await named(page, pad).click();
}

const ENDINGS = {
  async proverb(page, key) {
    if (await guessField(page).isHidden()) await button(page, 'Make your guess NOW').click();
    await guessField(page).fill((await savedState(page, proverb, key)).deal.proverb);
    await button(page, 'Submit guess').click();
  },
  async word(page, key) {
    let state = await savedState(page, word, key);
    for (const letter of state.deal.word.match(/[a-z]/gi)) {
      const next = word.reduce(state, { type: 'guess', letter });
      if (next !== state) await named(page, letter).click();
      state = next;
    }
  },
  async 'shut-the-box'(page, key) {
    let state = await savedState(page, shutTheBox, key);
    for (let action; (action = advise(shutTheBox.view(state)));) {
      for (const tile of action.tiles ?? []) await named(page, `Card ${tile}`).click();
      // Where one die is forced, the usual button rolls it.
      const isOneDie = action.dice === 1 && shutTheBox.view(state).oneDie === 'high-shut';
      const rolling = isOneDie ? 'Roll One Die' : 'Roll Dice';
      await button(page, action.tiles ? 'End Turn' : rolling).click();
      await expect(page.getByText('Rolling…')).toBeHidden();
      state = shutTheBox.reduce(state, action);
    }
  },
  simon: (page, key) => answerSimon(page, false, key),
};

/** Plays the open round, saved under this key, to its end. */
export async function finish(page, key) {
  await ENDINGS[key.split(':')[0]](page, key);
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', /won|lost/);
}

const PIECES = /"(Card \d+|Die: |Hidden letter|\d+ letters:|[A-Z], (?!word)).*/g;
// The release does not show an unsent guess in the cells, so that is checked apart.
const BESIDE_THE_ROUND = / \[(disabled|active)\]|, typed \w|'?:.{0,3}$/g;

/** The round as a screen reader finds it: its status, and each card, die, letter and used key. */
export async function boardOf(page) {
  const game = page.locator('[data-game]');
  const level = await game.getByText(/^Level \d+$/).allTextContents();
  const pieces = [...((await game.ariaSnapshot()).match(PIECES) ?? []), ...level];
  return {
    status: await game.getAttribute('data-status'),
    pieces: pieces.map((piece) => piece.replace(BESIDE_THE_ROUND, '')),
  };
}
