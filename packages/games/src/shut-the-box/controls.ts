import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { createContext, useContext, useEffect, useState, type Context } from 'react';
import { useStore } from 'zustand';
import {
  digitOf,
  feedback,
  focusedElement,
  isFocusLost,
  moveFocus,
  sentences,
  useFocusOnStep,
  useGameKeys,
  useSession,
  type Session,
} from '../kit/index.ts';
import { makeMove, setFlipped } from './draft.ts';
import { tell, type SoloSession } from './effects.ts';
import { ascending, sumOf } from './names.ts';
import type { Flipped } from './types.ts';
import { wordingOf } from './wording.ts';

export interface Turn {
  readonly roll: (dice?: 1) => void;
  /** `named` also announces the card, since a key flips it without giving it the focus. */
  readonly flip: (card: number, named?: boolean) => void;
  readonly end: () => void;
}

/** What a player can do at a position, with an explanation for a card that cannot be flipped. */
export function turnAt(session: SoloSession, view: ShutTheBoxView, flipped: Flipped): Turn {
  const { host, store, transient } = session;
  const { t, ownSums } = wordingOf(host);
  return {
    roll: (dice) => makeMove(store, dice ? { type: 'roll', dice } : { type: 'roll' }),
    end: () => makeMove(store, { type: 'shut', tiles: flipped }),
    flip(card, named) {
      if (view.phase === 'over') return;
      if (!view.open.includes(card)) return tell(session, t('alreadyShut', { card }));
      if (view.phase === 'roll') {
        // A puzzle shows its next roll in advance, so flipping a card also makes that roll.
        const isKnown = view.foresight && view.diceAllowed.length === 1;
        return isKnown ? makeMove(store, { type: 'roll' }, [card]) : tell(session, t('rollFirst'));
      }
      const back = flipped.includes(card);
      const next = back ? flipped.filter((other) => other !== card) : ascending([...flipped, card]);
      setFlipped(store, next);
      transient.set({ note: undefined });
      feedback(host, 'flip');
      const name = back ? t('cardFlippedBack', { card }) : t('cardFlipped', { card });
      const sum = t('runningSum', { sum: sumOf(next), total: view.total });
      host.announce(ownSums ? name : sentences(named && name, sum));
    },
  };
}

/** The 0 key flips card 10, and the two keys to its right flip 11 and 12 on any keyboard layout. */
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
      // If Hint or a card kept the focus, it would take the Enter that is meant to end the turn.
      if (view.phase === 'shut' || view.foresight) focusMainButton(session);
    } else if (event.key !== 'Enter') return false;
    else if (view.phase === 'roll') turn.roll();
    else turn.end();
    return true;
  });
}

/** Switches between the solo game and the match. A match that is shown alone has none. */
export interface MatchSwitch {
  readonly showMatch: (shown: boolean) => void;
  /** Whether the player has used it, so that the screen that comes up should take the focus. */
  readonly used: boolean;
}

export const MatchSwitchContext: Context<MatchSwitch | null> = createContext<MatchSwitch | null>(
  null,
);

type Place = Pick<Session, 'element'>;

/** The button for the one thing to do next, in a turn or after an ending. */
function mainButton({ element }: Place): HTMLElement | null | undefined {
  return element?.querySelector('[data-main]:enabled, .round-actions :is(button, a)');
}

export function focusMainButton(session: Place): void {
  moveFocus(session, mainButton(session));
}

/** Keeps the focus on the main button from step to step, unless the player has taken it elsewhere. */
export function useTableFocus(step: string | null, hasNextAction: boolean): void {
  const session = useSession();
  const isInPlay = (): boolean =>
    isFocusLost(session) || Boolean(focusedElement(session)?.matches('.box-table :not(dialog *)'));
  useFocusOnStep(step, () => (isInPlay() ? mainButton(session) : null), 'always');

  // The button that opened the dialog about discarding a game may be gone when the dialog closes.
  const asking = useStore(session.frame, ({ discard }) => discard !== null);
  useFocusOnStep(asking, () => mainButton(session));

  // The button that switched between solo and match has gone with the other screen.
  const [switched] = useState(useContext(MatchSwitchContext)?.used);
  const arrived = switched && step !== null;
  useEffect(() => {
    if (arrived) focusMainButton(session);
  }, [arrived, session]);

  // A page that opens at a step such as "Pass to…" has no key for it, but for Enter on its button.
  useEffect(() => {
    if (hasNextAction && session.host.ownsPage && isFocusLost(session)) focusMainButton(session);
  }, [hasNextAction, session]);
}
