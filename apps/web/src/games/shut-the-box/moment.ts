import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import { create } from 'zustand';
import { after as afterDelay } from '../../platform/clock.ts';
import { feedback } from '../../play/feedback.ts';
import { announce } from '../../shell/announcements.ts';
import { clack, rattle } from './sounds.ts';

/** As long as a die takes to land. */
const ROLL_MS = 600;

/** What passes over a position and is not saved with it. */
export interface Moment {
  readonly rolling?: boolean;
  /** Shown in place of the usual prompt. */
  readonly note?: string;
  readonly hint?: ShutTheBoxAction;
}

// Tied to one view, so that any move, new game or word from another tab leaves it behind.
const useLatest = create<Moment & { readonly view?: ShutTheBoxView }>(() => ({}));

export function useMoment(view: ShutTheBoxView | undefined): Moment {
  const latest = useLatest();
  return latest.view === view ? latest : {};
}

export function setMoment(view: ShutTheBoxView, changes: Moment): void {
  useLatest.setState((last) => ({ ...(last.view === view && last), ...changes, view }), true);
}

/** Shows a note and says it. */
export function tell(view: ShutTheBoxView, note: string): void {
  setMoment(view, { note });
  announce(note);
}

/** Plays out an accepted move. Its `words`, and the tune for its `status`, wait for the dice. */
export function showMove(
  action: ShutTheBoxAction,
  view: ShutTheBoxView,
  words: string,
  signal: AbortSignal,
  status = view.status,
): void {
  function finish(): void {
    // A quick player may have moved again while the dice were in the air.
    if (useLatest.getState().view !== view) return;
    setMoment(view, { rolling: false });
    announce(words);
    if (status !== 'playing') feedback(status, signal);
  }

  setMoment(view, { rolling: action.type === 'roll' });
  if (action.type === 'shut') {
    clack(action.tiles.length, signal);
    return finish();
  }
  rattle(signal);
  const motion = getComputedStyle(document.body).getPropertyValue('--pl-motion');
  afterDelay(ROLL_MS * Number(motion), signal, finish);
}
