import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { fieldsOf } from '../kit/index.ts';
import type { Draft, Flipped, Pencil } from './types.ts';

export const flippedOf = (draft: Draft = []): Flipped =>
  'pencil' in draft ? draft.flipped : draft;

export const pencilOf = (draft: Draft = []): Pencil => ('pencil' in draft ? draft.pencil : {});

export function draftOf(flipped: Flipped, pencil: Pencil): Draft {
  return Object.keys(pencil).length > 0 ? { flipped, pencil } : flipped;
}

interface DraftHolder {
  getState(): { readonly round: { readonly draft: Draft } | null };
}

/** A store's draft with other cards flipped. Its pencil marks outlast every move. */
export function withFlipped(store: DraftHolder, flipped: Flipped = []): Draft {
  return draftOf(flipped, pencilOf(store.getState().round?.draft));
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
