import { dailyNumber } from '@parlour/core/daily';
import { formatDate } from '../../shell/dates.ts';
import type { Summary } from '../../storage/summary.ts';
import { describeOutcome } from '../results/describe.ts';
import type { Recaps } from '../results/use-recaps.ts';
import type { DailyResults } from './progress.ts';
import { dailyGames, type DailyGame } from './set.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

/** What is shared of a day. Neither text tells anything of a deal. */
export interface DayTexts {
  /** The emoji card; `undefined` if a result is from before there were medals. */
  readonly card: string | undefined;
  readonly words: string;
}

/** How many of a row's three squares each medal fills. */
export const SQUARES = { gold: 3, silver: 2, bronze: 1, none: 0 };

const MEDAL_EMOJI = { gold: '🥇', silver: '🥈', bronze: '🥉', none: '' };

function cardRow(
  { emoji: [emblem, square] }: DailyGame,
  { medal = 'none', helped }: Summary,
): string {
  const bar = square.repeat(SQUARES[medal]) + '⬜'.repeat(SQUARES.gold - SQUARES[medal]);
  return `${emblem} ${bar} ${MEDAL_EMOJI[medal]}${helped ? '💡' : ''}`.trim();
}

function wordsRow({ id, name }: DailyGame, result: Summary, recaps: Recaps): string {
  const values = {
    game: name,
    outcome: describeOutcome(recaps[id], result.outcome),
    medal: result.medal ?? 'none',
  };
  return result.helped ? t('shareLineHelped', values) : t('shareLine', values);
}

/** `undefined` until one of the day's games is finished. */
export function dayTexts(
  { resultOf }: DailyResults,
  recaps: Recaps,
  day: string,
  streak = 0,
): DayTexts | undefined {
  const played = dailyGames.flatMap((game) => {
    const result = resultOf(game.id, day);
    return result ? { game, result } : [];
  });
  if (played.length === 0) return undefined;
  const number = `${dailyNumber(day)}`;
  const card = [
    `${t('cardHeading', { number })}${streak > 1 ? ` 🔥${streak}` : ''}`,
    ...played.map(({ game, result }) => cardRow(game, result)),
  ];
  const words = [
    t('shareHeading', { number, date: formatDate(day) }),
    ...played.map(({ game, result }) => wordsRow(game, result, recaps)),
    ...(streak > 1 ? [t('streak', { days: streak })] : []),
  ];
  return {
    card: played.every(({ result }) => result.medal) ? card.join('\n') : undefined,
    words: words.join('\n'),
  };
}
