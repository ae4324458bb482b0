import { draw } from '../random.ts';

/** The item for a place in a list that repeats without end, in both directions. */
export function itemAt<Item>(items: readonly Item[], place: number): Item {
  return items.at(place % items.length) as Item;
}

/** The entries repeat in one shuffled order, which keeps repeats as far apart as they can be. */
export function entryOfDay<Entry extends { readonly text: string }>(
  entries: Entry[],
  day: number,
): Entry {
  const ranked = entries.map((entry) => ({ entry, rank: draw(entry.text, 0, 2 ** 32) }));
  ranked.sort((a, b) => a.rank - b.rank);
  return itemAt(ranked, day - 1).entry;
}
