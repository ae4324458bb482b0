import { medalOf, type Medal } from '@parlour/core/daily';
import type { ShutTheBoxView } from '@parlour/core/shut-the-box';

/** The medal for shutting the box after taking back `more` further turns: one at least, if stuck. */
export function medalAhead(view: ShutTheBoxView, helped: boolean, more = 0): Medal {
  const undos = view.undos + Math.max(more, view.stuck ? 1 : 0);
  return medalOf({ ...view, status: 'won', undos }, helped) as Medal;
}

/** How many more turns can be taken back for silver; `undefined` unless silver is at stake. */
export function spareUndos(view: ShutTheBoxView, helped: boolean): number | undefined {
  if (medalAhead(view, helped) !== 'silver') return undefined;
  let spare = 0;
  while (medalAhead(view, helped, spare + 1) === 'silver') spare++;
  return spare;
}
