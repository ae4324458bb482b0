import { playPerfectly } from '../../shut-the-box/coach/advise.ts';
import { dealPuzzle } from '../../shut-the-box/coach/deal-puzzle.ts';
import { shutTheBox, type ShutTheBoxDeal } from '../../shut-the-box/index.ts';
import { dailyLevel, SECOND_EDITION } from '../calendar.ts';

/** About one box in ten can be shut by the coach, so the search is short. */
export function firstEditionBox(date: string): ShutTheBoxDeal {
  for (let attempt = 0; ; attempt++) {
    const deal = shutTheBox.deal(`daily:${date}:${attempt}`);
    const end = playPerfectly(deal).reduce(shutTheBox.reduce, shutTheBox.start(deal));
    if (shutTheBox.view(end).status === 'won') return deal;
  }
}

export function dailyBox(date: string): ShutTheBoxDeal {
  return date < SECOND_EDITION
    ? firstEditionBox(date)
    : dealPuzzle(`daily:${date}`, dailyLevel(date));
}
