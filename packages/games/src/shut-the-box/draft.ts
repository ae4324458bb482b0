import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { fieldsOf, type RoundStore } from '../kit/index.ts';
import type { Draft, Flipped, Pencil, ShutTheBoxScreenTypes } from './types.ts';

export const flippedOf = (draft: Draft = []): Flipped =>
  'pencil' in draft ? draft.flipped : draft;

export const pencilOf = (draft: Draft = []): Pencil => ('pencil' in draft ? draft.pencil : {});

export function draftOf(flipped: Flipped, pencil: Pencil): Draft {
  return Object.keys(pencil).length > 0 ? { flipped, pencil } : flipped;
}

/** The part of a solo game's or a match's store that holds the flipped cards. */
interface DraftHolder {
  getState(): { readonly round: { readonly draft: Draft } | null };
  setDraft(draft: Draft): void;
}

/** A store's draft with other cards flipped. Its pencil marks outlast every move. */
function withFlipped(store: DraftHolder, flipped: Flipped): Draft {
  return draftOf(flipped, pencilOf(store.getState().round?.draft));
}

export function setFlipped(store: DraftHolder, flipped: Flipped): void {
  store.setDraft(withFlipped(store, flipped));
}

/** Asks for a move. If it is accepted, only the cards in `flipped` lie flipped after it. */
export function makeMove(
  store: RoundStore<ShutTheBoxScreenTypes>,
  action: ShutTheBoxScreenTypes['action'],
  flipped: Flipped = [],
): void {
  store.dispatch(action, withFlipped(store, flipped));
}

/** The flipped cards of a saved draft, without any that cannot be flipped in this position. */
export function readFlipped(raw: unknown, { phase, open }: ShutTheBoxView): Flipped {
  return phase === 'shut' && Array.isArray(raw) ? open.filter((card) => raw.includes(card)) : [];
}

/** A solo game's saved draft, without any mark that is not a card against a roll's number. */
export function readDraft(raw: unknown, view: ShutTheBoxView): Draft {
  const { flipped = raw, pencil } = fieldsOf(raw);
  const marks = Object.entries(fieldsOf(pencil)).filter(
    (mark): mark is [string, number] => Number(mark[0]) <= view.tiles && Number.isInteger(mark[1]),
  );
  return draftOf(readFlipped(flipped, view), Object.fromEntries(marks));
}
