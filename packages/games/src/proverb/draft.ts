import type { Session } from '../kit/session.ts';
import type { ProverbDraft, ProverbScreenTypes } from './types.ts';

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
