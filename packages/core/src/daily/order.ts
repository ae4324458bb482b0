import { draw } from '../random.ts';
import { dailyNumber } from './calendar.ts';
import type { Day, List } from './editions.ts';

/** Proverbs, or a part of a list that is written out day by day. */
export type ProverbFile = readonly string[] | string;

/** Each theme's words with white space between them, or a part of a list written out day by day. */
export type WordFile = Readonly<Record<string, string>> | string;

/** Fifteen weeks: about 3 kB for a page to download. */
const DAYS_IN_FILE = 105;

const placeIn = (day: Day, weeks: number): number =>
  (day.number - dailyNumber(day.from)) % (weeks * 7);

/** The name of the file that holds a day's entry of a list. */
export function fileOf(day: Day, { name, weeks }: List): string {
  return weeks ? `${name}-${Math.floor(placeIn(day, weeks) / DAYS_IN_FILE) + 1}` : name;
}

/** The fields of a day's line in that file: the answer first, and its explanation last. */
export function lineOf(day: Day, { weeks }: List, file: string): [string, string, ...string[]] {
  const line = file.match(/.+/g)?.[placeIn(day, weeks as number) % DAYS_IN_FILE] as string;
  return line.split(' | ') as [string, string];
}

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
