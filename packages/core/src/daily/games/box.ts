import { dealPuzzle } from '../../shut-the-box/coach/deal-puzzle.ts';
import { chanceAtRandom, FULLER_RULES } from '../../shut-the-box/coach/rules-of-thumb.ts';
import type { ShutTheBoxDeal } from '../../shut-the-box/index.ts';
import { sum } from '../../shut-the-box/tile-set.ts';
import { dailyLevel } from '../calendar.ts';
import type { Day } from '../editions.ts';

export function dealBox({ date, puzzle }: Day): ShutTheBoxDeal {
  const level = dailyLevel(date);
  if (!puzzle) return dealPuzzle(`daily:${date}`, level);
  // Boxes with as many ways to win can differ tenfold in how easily one is found.
  const [least, most] = puzzle.chance;
  const rules = FULLER_RULES.slice(0, puzzle.plans ?? 0);
  for (let attempt = 0; ; attempt++) {
    const deal = dealPuzzle(`daily:${date}:${attempt}`, level);
    const totals = (deal.rolls ?? []).map(sum);
    if (rules.some((wins) => wins(totals))) continue;
    const chance = 100 * chanceAtRandom(totals);
    if (chance >= least && chance <= most) return deal;
  }
}
