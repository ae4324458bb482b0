import type { DailyDeals } from '@parlour/core/daily';
import { Dices, Disc, Quote, WholeWord, type LucideIcon } from 'lucide-react';
import type { GameEntry } from '../../catalog/entry.ts';
import { games } from '../../catalog/games.ts';
import { href } from '../../platform/address.ts';
import { t } from './text.ts';

interface Part {
  /** A name short enough for four to share a phone's width. */
  readonly short: string;
  /** What the daily deal of this game is. */
  readonly note: string;
  readonly Icon: LucideIcon;
}

export interface DailyGame extends GameEntry, Part {
  readonly id: keyof DailyDeals;
}

const PARTS: Readonly<Record<keyof DailyDeals, Part>> = {
  proverb: { short: t('proverb'), note: t('proverbNote'), Icon: Quote },
  word: { short: t('word'), note: t('wordNote'), Icon: WholeWord },
  'shut-the-box': { short: t('box'), note: t('boxNote'), Icon: Dices },
  simon: { short: t('simon'), note: t('simonNote'), Icon: Disc },
};

const isDaily = (id: string): id is keyof DailyDeals => id in PARTS;

/** The games of the daily set, in the portal's order. */
export const dailyGames: readonly DailyGame[] = games.flatMap(({ id, ...entry }) =>
  isDaily(id) ? { id, ...entry, ...PARTS[id] } : [],
);

export function dailyAddress(gameId: string, day: string): string {
  return href(`${gameId}/?daily=${day}`);
}
