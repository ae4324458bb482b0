import type { ActiveRound } from '../kit/round-store.ts';
import type { Session } from '../kit/session.tsx';
import type { ProverbDraft, ProverbScreenTypes } from './definition.ts';

/** The guess that is being typed; empty while the field is not on show. */
export function typedText(round: ActiveRound<ProverbScreenTypes> | null): string {
  return round?.view.status === 'playing' && round.draft.step === 'guessing'
    ? round.draft.text
    : '';
}

/** Changes part of the draft, which withdraws a refusal that is on show. */
export function editDraft(
  { store, transient }: Session<ProverbScreenTypes>,
  changes: Partial<ProverbDraft>,
): void {
  const { round } = store.getState();
  if (!round) return;
  if (transient.getState().refusal) transient.set({ refusal: undefined });
  store.setDraft({ ...round.draft, ...changes });
}
