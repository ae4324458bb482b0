import type { SimonView } from '@parlour/core/simon';

/** Of several players, the last one left or the one who reached the goal, counting from 0. */
export function winnerOf({ status, winner, players, player, out }: SimonView): number | null {
  if (status !== 'won' || players === 1) return winner;
  // The turn has already passed on from them.
  const left = Array.from({ length: players }, (_, index) => index).filter(
    (index) => !out.includes(index),
  );
  return left.at(left.indexOf(player) - 1) ?? null;
}
