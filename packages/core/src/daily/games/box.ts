import { playPerfectly } from '../../shut-the-box/coach/advise.ts';
import { dealPuzzle } from '../../shut-the-box/coach/deal-puzzle.ts';
import { shutTheBox, type ShutTheBoxDeal } from '../../shut-the-box/index.ts';
import { dailyLevel } from '../calendar.ts';
import type { Day } from '../editions.ts';

export function dealBox({ date, box }: Day): ShutTheBoxDeal {
  if (box === 'puzzle') return dealPuzzle(`daily:${date}`, dailyLevel(date));
  // About one box in ten can be shut by the coach, so the search is short.
  for (let attempt = 0; ; attempt++) {
    const deal = shutTheBox.deal(`daily:${date}:${attempt}`);
    const end = playPerfectly(deal).reduce(shutTheBox.reduce, shutTheBox.start(deal));
    if (shutTheBox.view(end).status === 'won') return deal;
  }
}
