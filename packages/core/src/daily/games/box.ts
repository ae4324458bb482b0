import { dealPuzzle } from '../../shut-the-box/coach/deal-puzzle.ts';
import type { ShutTheBoxDeal } from '../../shut-the-box/index.ts';
import { dailyLevel } from '../calendar.ts';
import type { Day } from '../editions.ts';

export function dealBox({ date }: Day): ShutTheBoxDeal {
  return dealPuzzle(`daily:${date}`, dailyLevel(date));
}
