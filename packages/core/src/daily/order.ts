import { draw } from '../random.ts';

/** The item for a place in a list that is gone round for ever, in either direction. */
export function itemAt<Item>(items: readonly Item[], place: number): Item {
  return items.at(place % items.length) as Item;
}

/** One shuffled order, gone round for ever: no entry could come back any later than it does. */
export function entryOfDay<Entry extends { readonly text: string }>(
  entries: Entry[],
  day: number,
): Entry {
  const ranked = entries.map((entry) => ({ entry, rank: draw(entry.text, 0, 2 ** 32) }));
  ranked.sort((a, b) => a.rank - b.rank);
  return itemAt(ranked, day - 1).entry;
}

/** The word of a day, from words listed by theme. */
export function wordOfDay(
  themes: Readonly<Record<string, string>>,
  day: number,
): { text: string; theme: string } {
  const words = Object.entries(themes).flatMap(([theme, list]) =>
    (list.match(/\S+/g) as string[]).map((text) => ({ text, theme })),
  );
  return entryOfDay(words, day);
}
