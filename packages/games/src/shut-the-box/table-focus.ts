import { useContext, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import {
  focusedElement,
  isFocusLost,
  moveFocus,
  useFocusOnStep,
  useSession,
  type Session,
} from '../kit/index.ts';
import { MatchSwitchContext } from './match-switch.ts';

type Place = Pick<Session, 'element'>;

/** The button for the one thing to do next, in a turn or after an ending. */
function mainButton({ element }: Place): HTMLElement | null | undefined {
  return element?.querySelector('[data-main]:enabled, .round-actions :is(button, a)');
}

export function focusMainButton(session: Place): void {
  moveFocus(session, mainButton(session));
}

/** Keeps the focus on the main button from step to step, unless the player has taken it elsewhere. */
export function useTableFocus(step: string | null): void {
  const session = useSession();
  const isInPlay = (): boolean =>
    isFocusLost(session) || Boolean(focusedElement(session)?.matches('.box-table :not(dialog *)'));
  useFocusOnStep(step, () => (isInPlay() ? mainButton(session) : null), 'always');

  // The button that asked the question may be gone by the time that it is answered.
  const asking = useStore(session.frame, ({ discard }) => discard !== null);
  useFocusOnStep(asking, () => mainButton(session));

  // The button that switched between solo and match has gone with the other screen.
  const [switched] = useState(useContext(MatchSwitchContext)?.used);
  const arrived = switched && step !== null;
  useEffect(() => {
    if (arrived) focusMainButton(session);
  }, [arrived, session]);
}
