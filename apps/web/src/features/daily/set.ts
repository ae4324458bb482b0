import type { DailyDeals } from '@parlour/core/daily';
import { Dices, Disc, Quote, WholeWord, type LucideIcon } from 'lucide-react';
import type { GameEntry } from '../../games/entry.ts';
import { games } from '../../games/registry.ts';
import { href } from '../../platform/address.ts';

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
  proverb: { short: 'Proverb', note: 'One saying, three guesses.', Icon: Quote },
  word: { short: 'Word', note: 'A Classic word, with its theme.', Icon: WholeWord },
  'shut-the-box': { short: 'Box', note: 'Perfect play wins on these dice.', Icon: Dices },
  simon: { short: 'Simon', note: 'Can you reach level 14?', Icon: Disc },
};

const isDaily = (id: string): id is keyof DailyDeals => id in PARTS;

/** The games of the daily set, in the portal's order. */
export const dailyGames: readonly DailyGame[] = games.flatMap(({ id, ...entry }) =>
  isDaily(id) ? { id, ...entry, ...PARTS[id] } : [],
);

export function dailyAddress(gameId: string, day: string): string {
  return href(`${gameId}/?daily=${day}`);
}
