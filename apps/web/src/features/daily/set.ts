import {
  dailyLevel,
  dailyTwists,
  SECOND_EDITION,
  simonMedalLevels,
  THIRD_EDITION,
  type DailyDeals,
} from '@parlour/core/daily';
import { games, type GameEntry } from '../../catalog/games.ts';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

interface Part {
  /** A name short enough for four to share a phone's width. */
  readonly short: string;
  /** What a day's deal of this game is. The day is `null` in a prerendered page. */
  readonly note: (day: string | null) => string;
}

export interface DailyGame extends GameEntry, Part {
  readonly id: keyof DailyDeals;
}

function boxNote(day: string | null): string {
  if (!day) return '';
  return day < SECOND_EDITION ? t('boxNote') : t('boxPuzzleNote', { level: dailyLevel(day) });
}

/** The day's difficulty and twist, or `earlier` for a day before the week had a shape. */
function graded(earlier: string, twist: (level: number, day: string) => string): Part['note'] {
  return (day) => {
    if (!day) return '';
    if (day < THIRD_EDITION) return earlier;
    const level = dailyLevel(day);
    return t('graded', { level, twist: twist(level, day) });
  };
}

const proverbNote = graded(t('proverbNote'), (level, day) =>
  dailyTwists(day).showsMeaning ? t('meaningTwist') : t('proverbTwist', { level }),
);

const wordNote = graded(t('wordNote'), (level) => t('wordTwist', { level }));

const simonNote = graded(t('simonNote', simonMedalLevels), (_, day) => {
  const { goal, mode, pace, forgiving } = dailyTwists(day).simon;
  const parts = [
    t('goalTwist', { goal: goal ?? 0 }),
    mode === 'reverse' && t('reverseTwist'),
    pace === 'slow' && t('slowTwist'),
    forgiving ? t('forgivingTwist') : t('strictTwist'),
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
});

const PARTS: Readonly<Record<keyof DailyDeals, Part>> = {
  proverb: { short: t('proverb'), note: proverbNote },
  word: { short: t('word'), note: wordNote },
  'shut-the-box': { short: t('box'), note: boxNote },
  simon: { short: t('simon'), note: simonNote },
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
