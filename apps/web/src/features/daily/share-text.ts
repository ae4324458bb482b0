import { dailyNumber } from '@parlour/core/daily';
import type { Recaps } from '../results/use-recaps.ts';
import { describeOutcome } from '../results/describe.ts';
import { spellDate } from '../../shell/dates.ts';
import type { Progress } from './progress.ts';
import { dailyGames } from './set.ts';
import { t } from './text.ts';

/** A day's results in plain lines that give nothing away; `undefined` until one is finished. */
export function shareText(
  { resultOf }: Progress,
  recaps: Recaps,
  day: string,
  streak = 0,
): string | undefined {
  const lines = dailyGames.flatMap(({ id, name }) => {
    const result = resultOf(id, day);
    if (!result) return [];
    const values = { game: name, outcome: describeOutcome(recaps[id], result.outcome) };
    return result.helped ? t('shareLineHelped', values) : t('shareLine', values);
  });
  if (lines.length === 0) return undefined;
  const heading = t('shareHeading', { number: `${dailyNumber(day)}`, date: spellDate(day) });
  return [heading, ...lines, ...(streak > 1 ? [t('streak', { days: streak })] : [])].join('\n');
}
