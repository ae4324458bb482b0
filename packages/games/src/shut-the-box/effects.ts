import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import { after, feedback, type Host, type Session } from '../kit/index.ts';
import { clack, rattle } from './sounds.ts';
import type { Flipped, ShutTheBoxScreenTypes } from './types.ts';
import { wordingOf, wrongSumWords } from './wording.ts';

type SoloSession = Session<ShutTheBoxScreenTypes>;

/** What the solo game's session and the match's have in common. */
export interface BoxSession extends Pick<SoloSession, 'host' | 'transient'> {
  readonly store: Pick<SoloSession['store'], 'setDraft'> & {
    readonly dispatch: (action: ShutTheBoxAction, flipped: Flipped) => void;
    getState(): { readonly round: { readonly signal: AbortSignal } | null };
  };
}

/** As long as a die takes to land. */
const ROLL_MS = 600;

function rollMs({ settings }: Host): number {
  // jsdom, in which apps test their pages, has no media queries.
  const bySystem = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  return bySystem || settings.get().motion === 'reduced' ? 0 : ROLL_MS;
}

/** Shows a note and says it. */
export function tell({ host, transient }: BoxSession, note: string): void {
  transient.set({ note });
  host.announce(note);
}

/** Plays out an accepted move. `onSettled` waits for the dice, and a later move cancels it. */
export function showMove(
  { host, store, transient }: BoxSession,
  action: ShutTheBoxAction,
  onSettled: (roundSignal?: AbortSignal) => void,
): void {
  const signal = store.getState().round?.signal;
  if (action.type === 'shut') {
    clack(host, action.tiles.length, signal);
    return onSettled(signal);
  }
  transient.set({ rolling: true });
  rattle(host, signal);
  after(rollMs(host), transient.signal(), () => {
    transient.set({ rolling: false });
    onSettled(signal);
  });
}

/** Says why a turn cannot be ended. The cards of a wrong sum flip back. */
export function explainRefusal(
  session: BoxSession,
  { action, reason }: { readonly action: ShutTheBoxAction; readonly reason: string },
  { total }: ShutTheBoxView,
): void {
  const wording = wordingOf(session.host);
  const { t, ownSums } = wording;
  if (reason === 'not-rolled') tell(session, t('rollFirst'));
  if (reason === 'no-tiles') tell(session, ownSums ? t('ownFlipFirst') : t('flipFirst', { total }));
  if (reason !== 'wrong-sum' || action.type !== 'shut') return;
  session.store.setDraft([]);
  tell(session, wrongSumWords(wording, action.tiles, total));
  feedback(session.host, 'wrong');
}
