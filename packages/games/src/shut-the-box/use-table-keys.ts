import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { digitOf, useGameKeys, useSession } from '../kit/index.ts';
import { focusMainButton } from './table-focus.ts';
import type { Turn } from './turn.ts';

/** Cards 10 to 12 carry on along the top row, wherever a layout puts its characters. */
const PAST_ZERO: Readonly<Record<string, number>> = {
  Minus: 11,
  NumpadSubtract: 11,
  Equal: 12,
  NumpadAdd: 12,
};

/** Digits flip cards. Enter, away from any control, rolls or ends the turn. */
export function useTableKeys(view: ShutTheBoxView, turn: Turn | undefined): void {
  const session = useSession();
  useGameKeys((event) => {
    if (!turn) return false;
    const digit = digitOf(event);
    const card = digit === 0 ? 10 : (digit ?? PAST_ZERO[event.code]);
    if (card && card <= view.tiles) {
      turn.flip(card, true);
      // Left on Hint or a card, the focus would take the Enter that is meant to end the turn.
      if (view.phase === 'shut' || view.foresight) focusMainButton(session);
    } else if (event.key !== 'Enter') return false;
    else if (view.phase === 'roll') turn.roll();
    else turn.end();
    return true;
  });
}
