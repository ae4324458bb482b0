import { dayOfSet } from './calendar.ts';
import type { Medal } from './medal.ts';
import { dailyGameIds, type DailyGameId, type DailyResult } from './verdict.ts';

const POINTS = { gold: 3, silver: 2, bronze: 1 };

/** What a medal is worth: its squares on a shared card, and its points at a table. */
export const medalPoints = (medal: Medal | null): number => (medal ? POINTS[medal] : 0);

const EMOJI: Readonly<Record<DailyGameId, readonly [emblem: string, square: string]>> = {
  proverb: ['💬', '🟨'],
  word: ['🔤', '🟦'],
  'shut-the-box': ['🎲', '🟩'],
  simon: ['🎵', '🟥'],
};
const MEDAL_EMOJI = { gold: '🥇', silver: '🥈', bronze: '🥉' };

function row({ game, medal, helped }: DailyResult): string {
  const [emblem, square] = EMOJI[game];
  const bar = square.repeat(medalPoints(medal)) + '⬜'.repeat(POINTS.gold - medalPoints(medal));
  return `${emblem} ${bar} ${medal ? MEDAL_EMOJI[medal] : ''}${helped ? '💡' : ''}`.trim();
}

/** The options of {@link shareText}. */
export interface ShareOptions {
  /** Shown from two days up. */
  readonly streak?: number;
  /** The first line, for another language. The default is "Parlour no. 362". */
  readonly heading?: string;
}

/**
 * A day's card of emoji, which tells nothing of any deal. It has a row for the first result of each
 * game, in the set's order. It throws a `RangeError` for a date that has no set.
 */
export function shareText(
  date: string,
  results: readonly DailyResult[],
  { streak = 0, heading = `Parlour no. ${dayOfSet(date)}` }: ShareOptions = {},
): string {
  const played = dailyGameIds.flatMap((id) => results.find(({ game }) => game === id) ?? []);
  return [streak > 1 ? `${heading} 🔥${streak}` : heading, ...played.map(row)].join('\n');
}
