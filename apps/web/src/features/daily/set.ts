import { dailyLevel, SECOND_EDITION, simonMedalLevels, type DailyDeals } from '@parlour/core/daily';
import { Dices, Disc, Quote, WholeWord, type LucideIcon } from 'lucide-react';
import { games, type GameEntry } from '../../catalog/games.ts';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

interface Part {
  /** A name short enough for four to share a phone's width. */
  readonly short: string;
  /** What a day's deal of this game is. The day is `null` in a prerendered page. */
  readonly note: (day: string | null) => string;
  readonly Icon: LucideIcon;
}

export interface DailyGame extends GameEntry, Part {
  readonly id: keyof DailyDeals;
}

function boxNote(day: string | null): string {
  if (!day) return '';
  return day < SECOND_EDITION ? t('boxNote') : t('boxPuzzleNote', { level: dailyLevel(day) });
}

const PARTS: Readonly<Record<keyof DailyDeals, Part>> = {
  proverb: { short: t('proverb'), note: () => t('proverbNote'), Icon: Quote },
  word: { short: t('word'), note: () => t('wordNote'), Icon: WholeWord },
  'shut-the-box': { short: t('box'), note: boxNote, Icon: Dices },
  simon: {
    short: t('simon'),
    note: () => t('simonNote', simonMedalLevels),
    Icon: Disc,
  },
};

const isDaily = (id: string): id is keyof DailyDeals => id in PARTS;

/** The games of the daily set, in the portal's order. */
export const dailyGames: readonly DailyGame[] = games.flatMap(({ id, ...entry }) =>
  isDaily(id) ? { id, ...entry, ...PARTS[id] } : [],
);

export function dailyAddress(gameId: string, day: string): string {
  return href(`${gameId}/?daily=${day}`);
}

/** The page of a day's four games: today's own, or that day in the archive. */
export function dayAddress(day: string, isToday: boolean): string {
  return href(isToday ? 'daily/' : `daily/?day=${day}`);
}
