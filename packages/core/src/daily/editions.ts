import { baseOf, chooseLanguage } from '../alphabet.ts';
import { isOneOf } from '../parse.ts';
import type { ProverbDeal, ProverbOptions } from '../proverb/index.ts';
import type { ShutTheBoxDeal } from '../shut-the-box/index.ts';
import type { SimonDeal, SimonOptions } from '../simon/index.ts';
import type { WordDeal } from '../word/index.ts';
import { dayOfSet, FIRST_DAILY, SECOND_EDITION } from './calendar.ts';

/** The four deals of one date, each under its game's `id`. */
export interface DailyDeals {
  readonly proverb: ProverbDeal;
  /** A Classic word, with its theme as the clue. */
  readonly word: WordDeal;
  /** The standard box, on dice that can shut it. From `SECOND_EDITION`, a puzzle that shows them. */
  readonly 'shut-the-box': ShutTheBoxDeal;
  /** Classic Simon with a goal of 14. */
  readonly simon: SimonDeal;
}

/** The languages that have a daily proverb and word of their own. */
export const dailyLanguages = ['en', 'es', 'fr', 'de'] as const;

/** One of `dailyLanguages`. */
export type DailyLanguage = (typeof dailyLanguages)[number];

/** These name the files in `lists/`. */
type ProverbList = DailyLanguage | 'first-edition';
type WordList = DailyLanguage;

interface Lists {
  readonly proverbs: ProverbList;
  readonly words: WordList;
}

/** How the sets are dealt from one date until the next edition begins. */
interface Edition {
  readonly from: string;
  readonly lists: Partial<Record<DailyLanguage, Lists>>;
  /** Whether the proverb and the word are dealt with their language, or with the keys A to Z. */
  readonly hasLanguage: boolean;
  /** A list that is not shuffled is played as it is written, starting on the date `from`. */
  readonly proverb: { readonly shuffled: boolean; readonly options: ProverbOptions };
  /** The misses allowed, by the word's length. Without them, the game's default holds. */
  readonly word: {
    readonly misses?: { readonly [length: number]: number; readonly other: number };
  };
  /** Hidden dice that the coach can shut the box with, or a puzzle that shows its rolls. */
  readonly box: 'winnable' | 'puzzle';
  readonly simon: SimonOptions;
}

/** Oldest first. People have played these, so never edit one: add another, from a date to come. */
const EDITIONS: readonly Edition[] = [
  {
    from: FIRST_DAILY,
    lists: { en: { proverbs: 'first-edition', words: 'en' } },
    hasLanguage: false,
    proverb: { shuffled: true, options: {} },
    word: {},
    box: 'winnable',
    simon: { goal: 14 },
  },
  {
    from: SECOND_EDITION,
    lists: {
      en: { proverbs: 'en', words: 'en' },
      es: { proverbs: 'es', words: 'es' },
      fr: { proverbs: 'fr', words: 'fr' },
      de: { proverbs: 'de', words: 'de' },
    },
    hasLanguage: true,
    proverb: { shuffled: false, options: { mustFit: true } },
    // A short word has fewer letters to hit, and more words like it. The simulation sets these.
    word: { misses: { 4: 10, 5: 8, 6: 7, 7: 7, other: 6 } },
    box: 'puzzle',
    simon: { goal: 14 },
  },
];

/** Everything that decides one date's deals in one language, apart from the lists' contents. */
export interface Day extends Omit<Edition, 'lists' | 'hasLanguage'>, Lists {
  readonly date: string;
  /** 1 on `FIRST_DAILY`. */
  readonly number: number;
  readonly language: DailyLanguage | undefined;
}

/** A language's dates before its first edition are dealt by that edition too. */
function editionOf(date: string, language: DailyLanguage): Edition {
  const editions = EDITIONS.filter(({ lists }) => language in lists);
  return (editions.filter(({ from }) => from <= date).at(-1) ?? editions[0]) as Edition;
}

/** The one place that decides how a date is dealt, for `dailySet` and `loadDaily` alike. */
export function dayOf(date: string, tag: string): Day {
  const base = baseOf(chooseLanguage(tag) as string);
  const language = isOneOf(base, dailyLanguages) ? base : 'en';
  const number = dayOfSet(date);
  const { lists, hasLanguage, ...edition } = editionOf(date, language);
  // Every language shares these two, and English is in every edition.
  const { box, simon } = editionOf(date, 'en');
  return {
    ...edition,
    ...(lists[language] as Lists),
    box,
    simon,
    date,
    number,
    language: hasLanguage ? language : undefined,
  };
}
