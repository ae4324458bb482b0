import type { ProverbView } from '@parlour/core/proverb';
import { letterAt, wordsOf } from '../cells.ts';

/** A pause this near the middle, as a share of the whole, is where people would stop. */
const NEAR = 0.2;

/**
 * The index of the cell where the second half of a saying begins: after a comma or other pause near
 * the middle, or else at the word nearest it. A single word is cut in two.
 */
export function secondHalfAt(view: ProverbView): number {
  const words = wordsOf(view);
  const cells = words.flat();
  const cuts = words.slice(1).flatMap((word, before) => {
    const [start = 0] = word;
    const rest = cells.slice(cells.indexOf(start));
    const isPause = /[,;:.!?–—،]/.test(letterAt(view, words[before]?.at(-1) ?? 0));
    // French sets a space before "!", which leaves nothing to finish.
    const hasLetters = rest.some((index) => view.cells[index]?.kind === 'hidden');
    const distance = Math.abs(rest.length / cells.length - 0.5);
    return hasLetters
      ? [{ start, cost: isPause && distance <= NEAR ? distance - 1 : distance }]
      : [];
  });
  const letters = cells.filter((index) => view.cells[index]?.kind === 'hidden');
  const [best] = cuts.sort((a, b) => a.cost - b.cost);
  return best?.start ?? letters[Math.floor(letters.length / 2)] ?? 0;
}
