import { baseOf, chooseLanguage } from '../alphabet.ts';
import { chooseOption, isOneOf } from '../parse.ts';
import type { ProverbDeal, ProverbOptions } from '../proverb/index.ts';
import type { ShutTheBoxDeal } from '../shut-the-box/index.ts';
import type { SimonDeal, SimonOptions } from '../simon/index.ts';
import type { WordDeal } from '../word/index.ts';
import { dayOfSet, FIRST_DAILY, SECOND_EDITION } from './calendar.ts';
import { simonMedalLevels, type MedalRule } from './medal.ts';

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

/** A deal that counts as a date's daily round, and the rule that `medalOf` judges it by. */
export interface AcceptedDaily<Id extends keyof DailyDeals> {
  readonly deal: DailyDeals[Id];
  readonly medalRule: MedalRule;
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
  readonly medalRule: MedalRule;
  /** Whether its deals still count once the next edition begins, as an offline page goes on dealing them. */
  readonly staysAccepted: boolean;
}

/** Oldest first. People have played these, so never edit one: add another, from a date to come. */
export const EDITIONS: readonly Edition[] = [
  {
    from: FIRST_DAILY,
    lists: { en: { proverbs: 'first-edition', words: 'en' } },
    hasLanguage: false,
    proverb: { shuffled: true, options: {} },
    word: {},
    box: 'winnable',
    simon: { goal: 14 },
    medalRule: { simonLevels: simonMedalLevels },
    staysAccepted: false,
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
    medalRule: { simonLevels: simonMedalLevels },
    staysAccepted: true,
  },
];

/** Everything that decides one date's deals in one language, apart from the lists' contents. */
export interface Day extends Omit<Edition, 'lists' | 'hasLanguage' | 'staysAccepted'>, Lists {
  readonly date: string;
  /** 1 on `FIRST_DAILY`. */
  readonly number: number;
  readonly language: DailyLanguage | undefined;
}

/** A language's dates before its first edition are dealt by that edition too. */
function editionOf(date: string, language: DailyLanguage, known: readonly Edition[]): Edition {
  const editions = known.filter(({ lists }) => language in lists);
  return (editions.filter(({ from }) => from <= date).at(-1) ?? editions[0]) as Edition;
}

/** The one place that decides how a date is dealt, for `dailySet` and `loadDaily` alike. */
export function dayOf(date: string, tag: string, known = EDITIONS): Day {
  const base = baseOf(chooseLanguage(tag) as string);
  const language = isOneOf(base, dailyLanguages) ? base : 'en';
  const number = dayOfSet(date);
  const { from, lists, hasLanguage, proverb, word } = editionOf(date, language, known);
  // Every language shares these, and English is in every edition.
  const { box, simon, medalRule } = editionOf(date, 'en', known);
  return {
    ...(lists[language] as Lists),
    from,
    proverb,
    word,
    box,
    simon,
    medalRule,
    date,
    number,
    language: hasLanguage ? language : undefined,
  };
}

/** A date as it is dealt, and then as pages that know only the earlier editions deal it. */
export function acceptedDays(date: string, tag: string, known = EDITIONS): Day[] {
  const days = [dayOf(date, tag, known)];
  const replaced = known.filter(({ from }) => from <= date).slice(0, -1);
  for (const [index, { staysAccepted }] of [...replaced.entries()].reverse()) {
    if (staysAccepted) days.push(dayOf(date, tag, known.slice(0, index + 1)));
  }
  return days;
}

/** Refuses a game that has no daily round. */
export function checkGame(game: unknown): void {
  chooseOption('game', game ?? null, ['proverb', 'word', 'shut-the-box', 'simon']);
}
