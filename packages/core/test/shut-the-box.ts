import { draw } from '../src/random.ts';
import { shutTheBox } from '../src/shut-the-box/index.ts';

export const everyBox = [9, 10, 12].flatMap((tiles) =>
  ['low-total', 'high-shut', 'never'].flatMap((oneDie) =>
    ['golf', 'missionary', 'digital'].map((scoring) => ({ tiles, oneDie, scoring })),
  ),
);

export const add = (numbers) => numbers.reduce((total, n) => total + n, 0);

export const cardsUpTo = (highest) => Array.from({ length: highest }, (_, i) => i + 1);

export const subsetsOf = (cards) =>
  cards.reduce((sets, card) => [...sets, ...sets.map((set) => [...set, card])], [[]]);

/** A game that waits for a roll, with just these cards open. */
export const boxWith = (open, options = {}, seed = 'seed') => ({
  ...shutTheBox.start(shutTheBox.deal(seed, options)),
  open: add(open.map((card) => 2 ** (card - 1))),
});

/** The first seed whose first rolls are these pairs. */
export function seedRolling(...pairs) {
  for (let n = 0; n < 1_000_000; n++) {
    if (pairs.every(([a, b], i) => draw(`s${n}`, i, 36) === 6 * (a - 1) + b - 1)) return `s${n}`;
  }
  throw new Error('No seed rolls these pairs.');
}
