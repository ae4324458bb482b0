import { baseOf, chooseLanguage } from '../alphabet.ts';
import { chooseOption, isOneOf } from '../parse.ts';
import type { ProverbDeal, ProverbOptions } from '../proverb/index.ts';
import type { ShutTheBoxDeal } from '../shut-the-box/index.ts';
import type { SimonDeal, SimonOptions } from '../simon/index.ts';
import type { WordDeal } from '../word/index.ts';
import { dailyLevel, dayOfSet, FIRST_DAILY, SECOND_EDITION, THIRD_EDITION } from './calendar.ts';
import { simonMedalsFor, type MedalRule } from './medal.ts';

/** The four deals of one date, each under its game's `id`. */
export interface DailyDeals {
  readonly proverb: ProverbDeal;
  /** A Classic word, with a clue: its theme, or from `THIRD_EDITION` one of its own. */
  readonly word: WordDeal;
  /** The standard box, on dice that can shut it. From `SECOND_EDITION`, a puzzle that shows them. */
  readonly 'shut-the-box': ShutTheBoxDeal;
  /** Classic Simon with a goal of 14. From `THIRD_EDITION`, its options change through the week. */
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

/** A list in `lists/`. */
export interface List {
  readonly name: string;
  /** The length of a list that is written out day by day, in numbered files. Any other is one file. */
  readonly weeks?: number;
}

interface Lists {
  readonly proverbs: List;
  readonly words: List;
}

/** What sets one day of the week apart from the others. */
export interface DailyTwists {
  /** Whether the proverb has its meaning as a clue. */
  readonly showsMeaning?: boolean;
  /** Added to the misses that the word's length allows. */
  readonly extraMisses?: number;
  /** What the box must meet, beyond its level's number of ways to win. */
  readonly puzzle?: {
    /** The least and the most chance, in percent, that any cards at random shut it. */
    readonly chance: readonly [least: number, most: number];
    /** How many plans of two ideas it must also defeat, up to two. */
    readonly plans?: number;
  };
  readonly simon: SimonOptions;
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
  /** Monday to Sunday, or one entry for every day. */
  readonly week: readonly DailyTwists[];
  /** Whether its deals still count once the next edition begins, as an offline page goes on dealing them. */
  readonly staysAccepted: boolean;
}

/** Oldest first. People have played these, so never edit one: add another, from a date to come. */
export const EDITIONS: readonly Edition[] = [
  {
    from: FIRST_DAILY,
    lists: { en: { proverbs: { name: 'proverbs-first-edition' }, words: { name: 'words-en' } } },
    hasLanguage: false,
    proverb: { shuffled: true, options: {} },
    word: {},
    box: 'winnable',
    week: [{ simon: { goal: 14 } }],
    staysAccepted: false,
  },
  {
    from: SECOND_EDITION,
    lists: {
      en: { proverbs: { name: 'proverbs-en' }, words: { name: 'words-en' } },
      es: { proverbs: { name: 'proverbs-es' }, words: { name: 'words-es' } },
      fr: { proverbs: { name: 'proverbs-fr' }, words: { name: 'words-fr' } },
      de: { proverbs: { name: 'proverbs-de' }, words: { name: 'words-de' } },
    },
    hasLanguage: true,
    proverb: { shuffled: false, options: { mustFit: true } },
    // A short word has fewer letters to hit, and more words like it. The simulation sets these.
    word: { misses: { 4: 10, 5: 8, 6: 7, 7: 7, other: 6 } },
    box: 'puzzle',
    week: [{ simon: { goal: 14 } }],
    staysAccepted: true,
  },
  {
    from: THIRD_EDITION,
    lists: {
      en: { proverbs: { name: 'en/proverbs', weeks: 53 }, words: { name: 'en/words', weeks: 105 } },
      es: { proverbs: { name: 'es/proverbs', weeks: 29 }, words: { name: 'es/words', weeks: 53 } },
      fr: { proverbs: { name: 'fr/proverbs', weeks: 29 }, words: { name: 'fr/words', weeks: 53 } },
      de: { proverbs: { name: 'de/proverbs', weeks: 29 }, words: { name: 'de/words', weeks: 53 } },
    },
    hasLanguage: true,
    proverb: { shuffled: false, options: { mustFit: true } },
    word: { misses: { 4: 8, 5: 8, 6: 7, 7: 7, other: 6 } },
    box: 'puzzle',
    week: [
      {
        showsMeaning: true,
        extraMisses: 6,
        puzzle: { chance: [3, 100] },
        simon: { goal: 8, pace: 'slow', forgiving: true },
      },
      {
        showsMeaning: true,
        extraMisses: 5,
        puzzle: { chance: [2, 8] },
        simon: { goal: 8, forgiving: true },
      },
      {
        extraMisses: 3,
        puzzle: { chance: [0.5, 3] },
        simon: { goal: 14, pace: 'slow', forgiving: true },
      },
      { extraMisses: 1, puzzle: { chance: [0.25, 2] }, simon: { goal: 14, forgiving: true } },
      { extraMisses: 0, puzzle: { chance: [0, 1.5] }, simon: { goal: 14 } },
      { extraMisses: -1, puzzle: { chance: [0, 1], plans: 1 }, simon: { goal: 20 } },
      {
        extraMisses: -2,
        puzzle: { chance: [0, 0.5], plans: 2 },
        simon: { goal: 14, mode: 'reverse' },
      },
    ],
    staysAccepted: true,
  },
];

/** Everything that decides one date's deals in one language, apart from the lists' contents. */
export interface Day
  extends Pick<Edition, 'from' | 'proverb' | 'word' | 'box'>, Lists, DailyTwists {
  readonly date: string;
  /** 1 on `FIRST_DAILY`. */
  readonly number: number;
  readonly language: DailyLanguage | undefined;
  readonly medalRule: MedalRule;
}

/** A language's dates before its first edition are dealt by that edition too. */
function editionOf(date: string, language: DailyLanguage, known: readonly Edition[]): Edition {
  const editions = known.filter(({ lists }) => language in lists);
  return (editions.filter(({ from }) => from <= date).at(-1) ?? editions[0]) as Edition;
}

const twistsOn = (date: string, week: Edition['week']): DailyTwists =>
  week[(dailyLevel(date) - 1) % week.length] as DailyTwists;

/** What a date's set has that other weekdays lack. It is the same in every language, and needs no list. */
export function dailyTwists(date: string): DailyTwists {
  return twistsOn(date, editionOf(date, 'en', EDITIONS).week);
}

/** The one place that decides how a date is dealt, for `dailySet` and `loadDaily` alike. */
export function dayOf(date: string, tag: string, known = EDITIONS): Day {
  const base = baseOf(chooseLanguage(tag) as string);
  const language = isOneOf(base, dailyLanguages) ? base : 'en';
  const number = dayOfSet(date);
  const { from, lists, hasLanguage, proverb, word } = editionOf(date, language, known);
  // Every language shares these, and English is in every edition.
  const { box, week } = editionOf(date, 'en', known);
  const twists = twistsOn(date, week);
  return {
    ...(lists[language] as Lists),
    from,
    proverb,
    word,
    box,
    ...twists,
    medalRule: { simonLevels: simonMedalsFor(twists.simon) },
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
