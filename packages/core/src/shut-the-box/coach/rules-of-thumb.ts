// The daily box is dealt by these: an edit would change days that people have played.
import { contains, countOf, MAX_TILE, setsFor, sum, tilesUpTo, type TileSet } from '../tile-set.ts';

type Totals = readonly number[];

/** Picks among a roll's choices, which come with the highest cards first. `later` are rolls to come. */
type Choose = (choices: TileSet[], later: Totals) => TileSet | undefined;

/** Whether a way of playing shuts twelve cards with these rolls. */
export type RuleOfThumb = (totals: Totals) => boolean;

const ALL = /* @__PURE__ */ tilesUpTo(MAX_TILE);

export const ascending = (totals: Totals): Totals => [...totals].sort((a, b) => a - b);
const cardEqualTo = (total: number): TileSet => 1 << (total - 1);
const lowestOf = (set: TileSet): TileSet => set & -set;

const highest: Choose = (choices) => choices[0];
const fewest: Choose = (choices) => choices.sort((a, b) => countOf(a) - countOf(b))[0];
const most: Choose = (choices) => choices.sort((a, b) => countOf(a) - countOf(b)).at(-1);
const sparingLowest: Choose = (choices) => choices.sort((a, b) => lowestOf(b) - lowestOf(a))[0];
const keepingEqual: Choose = (choices, later) =>
  choices.find((set) => !later.some((total) => set & cardEqualTo(total))) ?? choices[0];
const fewestKeepingEqual: Choose = (choices, later) =>
  keepingEqual(
    choices.sort((a, b) => countOf(a) - countOf(b)),
    later,
  );

function winsInOrder(totals: Totals, choose: Choose, cards = ALL): boolean {
  let open = cards;
  return totals.every((total, at) => {
    const choices = setsFor(total).filter((set) => contains(open, set));
    const set = choose(choices, totals.slice(at + 1));
    open ^= set ?? 0;
    return set !== undefined;
  });
}

/** Settles the smallest roll first, each with the highest cards. */
function smallestFirst(totals: Totals): boolean {
  let shut = 0;
  for (const total of ascending(totals)) {
    const cards = setsFor(total).find((set) => !(shut & set));
    if (!cards) return false;
    shut |= cards;
  }
  return true;
}

/** Works back from the last roll, giving each the highest cards. */
function lastFirst(totals: Totals): boolean {
  return winsInOrder([...totals].reverse(), highest);
}

/** Gives a card to every roll that equals one, and then the highest cards to the others. */
function equalsFirst(totals: Totals): boolean {
  let open = ALL;
  const others = totals.filter((total) => {
    if (!contains(open, cardEqualTo(total))) return true;
    open ^= cardEqualTo(total);
    return false;
  });
  return winsInOrder(others, highest, open);
}

/** Gives each card, from the highest down, to the roll that has the least room for it. */
function tightestFit(totals: Totals): boolean {
  const room = [...totals];
  for (let card = MAX_TILE; card > 0; card--) {
    const least = Math.min(...room.filter((left) => left >= card));
    if (least === Infinity) return false;
    room[room.indexOf(least)] = least - card;
  }
  return true;
}

/** Always settles the roll that has the fewest choices left, with the highest cards. */
function fewestChoicesFirst(totals: Totals): boolean {
  let open = ALL;
  const choicesOf = (total: number): TileSet[] =>
    setsFor(total).filter((set) => contains(open, set));
  const left = [...totals];
  while (left.length > 0) {
    left.sort((a, b) => choicesOf(a).length - choicesOf(b).length);
    open ^= choicesOf(left.shift() as number)[0] ?? 0;
  }
  return open === 0;
}

/** The exact chance of shutting the cards by choosing at random among those that make each roll. */
export function chanceAtRandom([total, ...later]: Totals, open: TileSet = ALL): number {
  if (total === undefined) return 1;
  const choices = setsFor(total).filter((set) => contains(open, set));
  return sum(choices.map((set) => chanceAtRandom(later, open ^ set) / choices.length));
}

/** Rules that choose a roll's cards when it comes, with the one that wins most often first. */
export const TURN_RULES: readonly RuleOfThumb[] = /* @__PURE__ */ [
  keepingEqual,
  highest,
  fewest,
  most,
  sparingLowest,
  fewestKeepingEqual,
].map((choose) => (totals) => winsInOrder(totals, choose));

/** Rules that share out all the cards before the first turn, likewise. */
export const PLANNING_RULES: readonly RuleOfThumb[] = [
  smallestFirst,
  lastFirst,
  equalsFirst,
  tightestFit,
];

/** Plans of two ideas, which only the weekend's daily boxes defeat. */
export const FULLER_RULES: readonly RuleOfThumb[] = [
  (totals) => equalsFirst([...ascending(totals)].reverse()),
  fewestChoicesFirst,
];
