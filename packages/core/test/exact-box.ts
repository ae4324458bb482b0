import { add, cardsUpTo } from './shut-the-box.ts';

// No game has more than twelve rolls, so every value is a whole number of these.
export const UNIT = 36n ** 12n;

const FACES = cardsUpTo(6);
const ROLLS = { 1: FACES, 2: FACES.flatMap((a) => FACES.map((b) => a + b)) };
const greatest = (values) => values.reduce((a, b) => (b > a ? b : a));

function* answers(cards, total) {
  if (total === 0) yield [];
  for (const [i, card] of cards.entries()) {
    if (card > total) return;
    for (const rest of answers(cards.slice(i + 1), total - card)) yield [card, ...rest];
  }
}

/** A slow solver in whole numbers, from the top down, that shares no code with the real one. */
export function exactBox({ oneDie, scoring }) {
  const score = (open) =>
    BigInt({ golf: add(open), missionary: open.length, digital: open.join('') }[scoring]);

  function counts(open) {
    if (oneDie === 'low-total' && add(open) <= 6) return [1];
    return oneDie === 'high-shut' && open.every((card) => card <= 6) ? [2, 1] : [2];
  }

  const without = (open, cards) => open.filter((card) => !cards.includes(card));

  function withDice(open, dice, aim) {
    const outcomes = new Map();
    for (const total of new Set(ROLLS[dice])) {
      const values = [...answers(open, total)].map((cards) => value(without(open, cards), aim));
      const stuck = aim === 'win' ? 0n : -score(open) * UNIT;
      outcomes.set(total, values.length > 0 ? greatest(values) : stuck);
    }
    return ROLLS[dice].reduce((all, total) => all + outcomes.get(total), 0n) / 6n ** BigInt(dice);
  }

  const known = new Map();
  function value(open, aim) {
    if (open.length === 0) return aim === 'win' ? UNIT : 0n;
    const key = `${aim} ${open.join()}`;
    if (!known.has(key)) known.set(key, greatest(counts(open).map((n) => withDice(open, n, aim))));
    return known.get(key);
  }

  function first(moves, aim, worth) {
    for (const by of [aim, aim === 'win' ? 'score' : 'win']) {
      if (moves.length < 2) break;
      const values = moves.map((move) => worth(move, by));
      const top = greatest(values);
      moves = moves.filter((_, i) => values[i] === top);
    }
    return moves[0];
  }

  const height = (cards) => add(cards.map((card) => 2 ** card));
  return {
    value,
    bestDice: (open, aim) => first(counts(open), aim, (n, by) => withDice(open, n, by)),
    best: (open, total, aim) =>
      first(
        [...answers(open, total)].sort((a, b) => height(b) - height(a)),
        aim,
        (cards, by) => value(without(open, cards), by),
      ),
  };
}
