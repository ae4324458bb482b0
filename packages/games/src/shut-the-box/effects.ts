import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import {
  after,
  feedback,
  sentences,
  type Host,
  type RoundEvent,
  type Session,
} from '../kit/index.ts';
import { sumOf } from './cards.ts';
import { boxCatalogue } from './catalogue.ts';
import { clack, rattle } from './sounds.ts';
import type { ShutTheBoxScreenTypes } from './types.ts';
import { hintWords, moveWords, prompt } from './wording.ts';

type SoloSession = Session<ShutTheBoxScreenTypes>;

/** What the solo game's session and the match's have in common. */
export interface BoxSession extends Pick<SoloSession, 'host' | 'transient'> {
  readonly store: Pick<SoloSession['store'], 'dispatch' | 'setDraft'> & {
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
  const t = session.host.text(boxCatalogue);
  if (reason === 'not-rolled') tell(session, t('rollFirst'));
  if (reason === 'no-tiles') tell(session, t('flipFirst', { total }));
  if (reason !== 'wrong-sum' || action.type !== 'shut') return;
  const { tiles } = action;
  const cards = tiles.join(' + ');
  session.store.setDraft([]);
  tell(session, t('wrongSum', { count: tiles.length, cards, sum: sumOf(tiles), total }));
  feedback(session.host, 'wrong');
}

export function runEffects(event: RoundEvent<ShutTheBoxScreenTypes>, session: SoloSession): void {
  const { host, store, transient } = session;
  const t = host.text(boxCatalogue);
  const view = store.getState().round?.view;
  if (!view) return;
  switch (event.type) {
    case 'dealt':
      return host.announce(sentences(t('dealt', { tiles: view.tiles }), prompt(t, view)));
    case 'refused':
      return explainRefusal(session, event, view);
    case 'hinted':
      if (event.hint?.action.type === 'shut') transient.set({ hinted: event.hint.action.tiles });
      return tell(session, event.hint ? hintWords(t, event.hint) : t('hintTooSoon'));
    case 'moved':
      return showMove(session, event.action, (signal) => {
        host.announce(moveWords(t, event.action, event.after));
        if (event.after.status !== 'playing') feedback(host, event.after.status, signal);
      });
  }
}
