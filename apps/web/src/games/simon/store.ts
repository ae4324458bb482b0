import { simon, type SimonTypes } from '@parlour/core/simon';
import { announce } from '../../shell/announcements.ts';
import { createGameStore } from '../../stores/game-store.ts';
import type { GameStore, Move } from '../../stores/game-types.ts';
import { fieldsOf } from '@parlour/games/kit';
import { chosenRules, dealOptions } from './choices.ts';
import { direct } from './direct.ts';
import { recordRound, records } from './records.ts';
import { newScene, useStage } from './stage.ts';
import { moveText, statusText } from './wording.ts';

interface Draft {
  /** Whether this game has raised the best level, which is told when it ends. */
  readonly newBest: boolean;
}

function keepRecords({ before, after }: Move<SimonTypes>): void {
  if (after.sequence) records.set({ last: after.sequence });
  if (after.level > before.level && !after.helped && recordRound(after)) {
    store.setDraft({ newBest: true });
  }
}

export const store: GameStore<SimonTypes, Draft> = createGameStore({
  game: simon,
  deal: (seed) => simon.deal(seed, dealOptions(chosenRules.get())),
  draft: (raw) => ({ newBest: fieldsOf(raw).newBest === true }),
  // Refused, and so harmless, unless a round was under way.
  onLoad: () => ({ type: 'pause' }),
  isHelped: (view) => view.helped,
  onDeal: (view) => announce(statusText(view)),
  onMove(move) {
    keepRecords(move);
    // The last pad read out has said whose turn it is, and must not be talked over.
    const said = move.action.type === 'shown' && useStage.getState().step !== null;
    if (!said) announce(moveText(move.after, store.getState().table?.draft.newBest ?? false));
    direct(move, store.act);
  },
});

// Nothing of a game outlives it, whether it was replaced here or from another tab.
store.subscribe(({ table }, before) => table?.signal !== before.table?.signal && newScene());

/** Whether a new deal would cost the player a game that has got somewhere. */
export function hasProgress(): boolean {
  const view = store.getState().table?.view;
  return view?.status === 'playing' && view.level > 0;
}
