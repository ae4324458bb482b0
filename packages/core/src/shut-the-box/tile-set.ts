/** A set of cards as bits: card 1 is the lowest. Of two sets, the greater has the higher card. */
export type TileSet = number;

type Tiles = readonly number[];

export const MAX_TILE = 12;
export const MAX_ROLL = 12;

// The tables fill as they are used. There are 4,096 sets, so none can grow without bound.
const tileLists = new Map<TileSet, Tiles>();
const choiceLists = new Map<number, readonly Tiles[]>();
const setsByTotal: TileSet[][] = [];

/** The set of every card from 1 to `highest`. */
export function tilesUpTo(highest: number): TileSet {
  return (1 << highest) - 1;
}

export function setOf(tiles: Tiles): TileSet {
  let set = 0;
  for (const tile of tiles) set |= 1 << (tile - 1);
  return set;
}

export function contains(set: TileSet, part: TileSet): boolean {
  return (set & part) === part;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The highest card of a set. */
function highestOf(set: TileSet): number {
  return 32 - Math.clz32(set);
}

/** How many cards a set has. */
export function countOf(set: TileSet): number {
  let count = 0;
  for (let rest = set; rest; rest &= rest - 1) count++;
  return count;
}

/** What the cards of a set add up to. `rest & -rest` is the lowest card that is left. */
export function totalOf(set: TileSet): number {
  let total = 0;
  for (let rest = set; rest; rest &= rest - 1) total += highestOf(rest & -rest);
  return total;
}

/** The cards of a set, ascending and frozen. */
export function tilesOf(set: TileSet): Tiles {
  let tiles = tileLists.get(set);
  if (!tiles) {
    const highest = highestOf(set);
    tiles = Object.freeze(set ? [...tilesOf(set & tilesUpTo(highest - 1)), highest] : []);
    tileLists.set(set, tiles);
  }
  return tiles;
}

/** Every part of `open` that adds up to `total`, the one with the highest cards first. */
export function setsMaking(total: number, open: TileSet): TileSet[] {
  if (total === 0) return [0];
  return [...tilesOf(open & tilesUpTo(total))]
    .reverse()
    .flatMap((highest) =>
      setsMaking(total - highest, open & tilesUpTo(highest - 1)).map(
        (lower) => lower | setOf([highest]),
      ),
    );
}

/** {@link setsMaking} among all twelve cards, searched for once and looked up ever after. */
export function setsFor(total: number): readonly TileSet[] {
  return (setsByTotal[total] ??= setsMaking(total, tilesUpTo(MAX_TILE)));
}

/** {@link setsMaking} as frozen lists of cards, which views share. */
export function choicesFor(total: number, open: TileSet): readonly Tiles[] {
  // Cards above the total play no part, so boards that differ only in those share an entry.
  const key = (total << MAX_TILE) | (open & tilesUpTo(total));
  let choices = choiceLists.get(key);
  if (!choices) {
    choices = Object.freeze(
      setsFor(total)
        .filter((set) => contains(open, set))
        .map(tilesOf),
    );
    choiceLists.set(key, choices);
  }
  return choices;
}
