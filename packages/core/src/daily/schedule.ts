import { proverb, type ProverbDeal } from '../proverb/index.ts';
import { draw } from '../random.ts';
import { playPerfectly } from '../shut-the-box/coach/index.ts';
import { shutTheBox, type ShutTheBoxDeal } from '../shut-the-box/index.ts';
import { simon, type SimonDeal } from '../simon/index.ts';
import { word, type WordDeal } from '../word/index.ts';
import { dailyNumber, FIRST_DAILY } from './calendar.ts';
import { DAILY_PROVERBS } from './proverbs.ts';
import { DAILY_WORDS } from './words.ts';

/** The four deals of one date, each under its game's `id`. */
export interface DailyDeals {
  readonly proverb: ProverbDeal;
  /** A Classic word, with its theme as the clue. */
  readonly word: WordDeal;
  /** The standard box, on dice with which the coach's best play wins. */
  readonly 'shut-the-box': ShutTheBoxDeal;
  /** Classic Simon with a goal of 14. */
  readonly simon: SimonDeal;
}

/** One shuffled order, gone round for ever: no entry could come back any later than it does. */
function entryOfDay<Entry extends { readonly text: string }>(entries: Entry[], day: number): Entry {
  const ranked = entries.map((entry) => ({ entry, rank: draw(entry.text, 0, 2 ** 32) }));
  ranked.sort((a, b) => a.rank - b.rank);
  return (ranked[(day - 1) % ranked.length] as { entry: Entry }).entry;
}

/** About one box in ten can be shut by the coach, so the search is short. */
function winnableBox(seed: string): ShutTheBoxDeal {
  for (let attempt = 0; ; attempt++) {
    const deal = shutTheBox.deal(`${seed}:${attempt}`);
    const end = playPerfectly(deal).reduce(shutTheBox.reduce, shutTheBox.start(deal));
    if (shutTheBox.view(end).status === 'won') return deal;
  }
}

/**
 * The daily set of a YYYY-MM-DD date: the same for everyone, and in every release.
 * It throws a `RangeError` for anything but a date from `FIRST_DAILY` on.
 */
export function dailyDeals(date: string): DailyDeals {
  const day = dailyNumber(date);
  if (day < 1) throw new RangeError(`The daily sets begin on ${FIRST_DAILY}, after ${date}.`);
  const seed = `daily:${date}`;
  const proverbs = DAILY_PROVERBS.map((text) => ({ text }));
  const words = Object.entries(DAILY_WORDS).flatMap(([theme, list]) =>
    (list.match(/\S+/g) as string[]).map((text) => ({ text, theme })),
  );
  const { text, theme } = entryOfDay(words, day);
  return {
    proverb: proverb.deal(seed, { proverbs: [entryOfDay(proverbs, day).text] }),
    word: word.deal(seed, { words: [text], mode: 'classic', clue: theme }),
    'shut-the-box': winnableBox(seed),
    simon: simon.deal(seed, { goal: 14 }),
  };
}
