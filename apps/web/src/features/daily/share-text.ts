import { dailyNumber } from '@parlour/core/daily';
import { spellDate } from '../../shell/dates.ts';
import type { Progress } from './progress.ts';
import { dailyGames } from './set.ts';

/** A day's results in plain lines that give nothing away; `undefined` until one is finished. */
export function shareText({ resultOf }: Progress, day: string, streak = 0): string | undefined {
  const lines = dailyGames.flatMap(({ id, name }) => {
    const result = resultOf(id, day);
    return result ? `${name}: ${result.outcome}${result.helped ? ' (helped)' : ''}` : [];
  });
  if (lines.length === 0) return undefined;
  const heading = `Parlour no. ${dailyNumber(day)}, ${spellDate(day)}`;
  return [heading, ...lines, ...(streak > 1 ? [`${streak}-day streak`] : [])].join('\n');
}
