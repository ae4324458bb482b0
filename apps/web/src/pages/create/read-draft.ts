import { readListInSteps } from '../../features/lists/reading/read-list.ts';
import type { ListGame } from '../../features/lists/list.ts';
import type { Chosen, ListNotRead, ListRead } from '../../features/lists/reading/reading.ts';
import { runAtOnce, runWithPauses, type Steps } from '../../platform/long-work.ts';

/** All of a draft that its reading depends on. */
interface Readable {
  readonly text: string;
  readonly game: ListGame;
  readonly chosen: Chosen;
}

type Read = ListRead | ListNotRead;

/** A draft's last reading, under its choices, so that it goes when the draft does. */
const lastReads = new WeakMap<Chosen, Omit<Readable, 'chosen'> & { readonly read: Read }>();

function* readOnce({ text, game, chosen }: Readable): Steps<Read> {
  const last = lastReads.get(chosen);
  if (last?.text === text && last.game === game) return last.read;
  const read = yield* readListInSteps(text, game, chosen);
  lastReads.set(chosen, { text, game, read });
  return read;
}

/** It gives the same object until the draft's text, game or choices change. */
export const readDraft = (draft: Readable): Read => runAtOnce(readOnce(draft));

/** Reads a draft before it is shown, while the page answers. `readDraft` then has it at once. */
export const readDraftAhead = (draft: Readable): Promise<Read> =>
  runWithPauses('reading', readOnce(draft));
