import { proverb } from '@parlour/core/proverb';
import { expectStatus, openRound, savedPlaythrough } from './rounds.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const hiddenLetters = (page) => page.getByRole('button', { name: /^Hidden letter/ });
export const field = (page) => page.getByRole('textbox', { name: 'Your guess' });

/** Opens a round of `text` with its first `flips` letters flipped. */
export function openProverb(page, text, { flips = 0, clue = null } = {}) {
  const deal = proverb.deal('test', { proverbs: [text], clue });
  const actions = proverb
    .view(proverb.start(deal))
    .cells.flatMap(({ kind }, index) => (kind === 'hidden' ? { type: 'flip', index } : []));
  return openRound(page, proverb, deal, actions.slice(0, flips));
}

export async function guess(page, text) {
  await button(page, 'Make your guess NOW').click();
  await field(page).fill(text);
  await button(page, 'Submit guess').click();
}

/** Wins the open round. */
export async function finish(page, place = '') {
  await guess(page, (await savedPlaythrough(page, proverb, place)).deal.proverb);
  await expectStatus(page, 'won');
}

/** The cells that are seen, line by line: `_` is hidden, and `>` marks a word that goes on. */
export function seenLines(page) {
  return page.locator('[data-game] td').evaluateAll((cells) => {
    const lines = new Map();
    for (const cell of cells.filter((each) => each.offsetWidth > 0)) {
      const { top } = cell.getBoundingClientRect();
      const char = { empty: ' ', hidden: '_' }[cell.firstChild.dataset.state] ?? cell.textContent;
      const mark = getComputedStyle(cell, '::after').content === 'none' ? '' : '>';
      lines.set(top, (lines.get(top) ?? '') + char + mark);
    }
    return [...lines.values()];
  });
}
