import { useEffect, useRef } from 'react';
import { useLatest } from './hooks.ts';
import { useSession, type Session } from './session.tsx';

type Place = Pick<Session, 'element'>;

/** What has the focus, as seen from a game that may be in a shadow root; `null` for nothing. */
export function focusedElement({ element }: Place): Element | null {
  const root = element?.getRootNode() as Partial<DocumentOrShadowRoot> | undefined;
  const focused = root?.activeElement ?? document.activeElement;
  return focused === document.body ? null : focused;
}

/** Whether the focus is on nothing, on the game's own frame, or on a control that is now disabled. */
export function isFocusLost(session: Place): boolean {
  const focused = focusedElement(session);
  return !focused || focused.contains(session.element) || focused.matches(':disabled');
}

/** Moves the focus to a control of the game, unless the player is busy elsewhere on the page. */
export function moveFocus(
  session: Place,
  target: HTMLElement | null | undefined,
  options: FocusOptions = { preventScroll: true },
): void {
  if (isFocusLost(session) || session.element?.contains(focusedElement(session))) {
    target?.focus(options);
  }
}

/**
 * Moves the focus to `target` each time `step` changes from one value to another. `null` is no
 * step, so a page that has just opened keeps its focus at the top. With `'if-lost'`, a focus that is
 * still on a working control stays there.
 */
export function useFocusOnStep(
  step: unknown,
  target: () => HTMLElement | null | undefined,
  when: 'always' | 'if-lost' = 'if-lost',
): void {
  const session = useSession();
  const latest = useLatest(target);
  const lastStep = useRef(step);
  useEffect(() => {
    const changed = lastStep.current !== null && step !== null && lastStep.current !== step;
    lastStep.current = step;
    if (changed && (when === 'always' || isFocusLost(session)))
      moveFocus(session, latest.current());
  }, [step, when, session, latest]);
}
