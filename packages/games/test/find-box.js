import { replay } from '@parlour/core';
import { shutTheBox } from '@parlour/core/shut-the-box';
import { playPerfectly } from '@parlour/core/shut-the-box/coach';

/** The first deal whose perfect play passes a check, with that play and the view at each point. */
export function findGame(suits, options = {}) {
  for (let n = 0; ; n++) {
    const deal = shutTheBox.deal(`game ${n}`, options);
    const actions = playPerfectly(deal);
    const views = replay(shutTheBox, deal, actions).map(shutTheBox.view);
    const game = { deal, actions, views, last: views.at(-1) };
    if (suits(game)) return game;
  }
}
