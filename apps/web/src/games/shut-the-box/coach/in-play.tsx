import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import { advise, chanceNow } from '@parlour/core/shut-the-box/coach';
import type { ReactNode } from 'react';
import '../felt-note.css';
import { setMoment, tell, useMoment } from '../moment.ts';
import { store } from '../store.ts';
import { listOf } from '../wording.ts';
import { percentage } from './percentage.ts';

function hintWords(hint: ShutTheBoxAction, chance: number): string {
  const advice =
    hint.type === 'shut'
      ? `Flip ${listOf(hint.tiles)}`
      : `Roll ${hint.dice === 1 ? 'one die' : 'two dice'}`;
  return chance > 0
    ? `${advice} for the best chance to win: ${percentage(chance)}.`
    : `The box cannot be shut now. ${advice} for the best score.`;
}

/** Points out the best move at a position, unless play has moved on while the coach was loading. */
export function giveHint(view: ShutTheBoxView): void {
  const hint = advise(view);
  if (!hint || store.getState().table?.view !== view) return;
  if (hint.type === 'roll' && view.diceAllowed.length === 1) {
    return tell(view, 'Roll first: there is nothing to choose yet.');
  }
  store.markHelped();
  setMoment(view, { hint });
  tell(view, hintWords(hint, chanceNow(view)));
}

export function Chance({ view }: { readonly view: ShutTheBoxView }): ReactNode {
  const { rolling } = useMoment(view);
  return (
    <p className="box-felt-note">
      {`Chance to win: ${rolling ? '…' : percentage(chanceNow(view))}`}
    </p>
  );
}
