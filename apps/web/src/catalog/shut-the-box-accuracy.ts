import { replay, type Playthrough } from '@parlour/core';
import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { review } from '@parlour/core/shut-the-box/coach';
import type { Facts } from '../storage/summary.ts';

/** The turns that offered a choice of dice or cards, and those of them that cost no chance to win. */
export function accuracyOf({ deal, actions }: Playthrough<ShutTheBoxTypes>): Facts {
  const views = replay(shutTheBox, deal, actions).map(shutTheBox.view);
  const turns = review(deal, actions).steps.filter(
    ({ at }) => views[at]?.diceAllowed.length === 2 || (views[at + 1]?.choices.length ?? 0) > 1,
  );
  return { choices: turns.length, bestChoices: turns.filter(({ skill }) => skill === 0).length };
}
