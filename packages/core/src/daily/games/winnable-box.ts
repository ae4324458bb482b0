import { playPerfectly } from '../../shut-the-box/coach/advise.ts';
import { shutTheBox, type ShutTheBoxDeal } from '../../shut-the-box/index.ts';
import type { Day } from '../editions.ts';

/** The first edition's box. It has a file of its own so that a puzzle's page loads no coach. */
export function dealWinnableBox({ date }: Day): ShutTheBoxDeal {
  // About one box in ten can be shut by the coach, so the search is short.
  for (let attempt = 0; ; attempt++) {
    const deal = shutTheBox.deal(`daily:${date}:${attempt}`);
    const end = playPerfectly(deal).reduce(shutTheBox.reduce, shutTheBox.start(deal));
    if (shutTheBox.view(end).status === 'won') return deal;
  }
}
