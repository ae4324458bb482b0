import { advise } from '@parlour/core/shut-the-box/coach';
import { shutTheBoxMatch, type ShutTheBoxMatchTypes } from '@parlour/core/shut-the-box/match';
import { announce } from '../../../shell/announcements.ts';
import { createGameStore } from '../../../stores/game-store.ts';
import { showMove } from '../moment.ts';
import { readFlipped, type Flipped } from '../turn.ts';
import { chooseSeating, chosenSeating, type Seating } from './seating.ts';
import { matchMoveWords, newBoxWords } from './wording.ts';

let skipping = false;

export const matchStore = createGameStore<ShutTheBoxMatchTypes, Flipped>({
  game: shutTheBoxMatch,
  // Several people play it, so it is nobody's own result.
  keepsResults: false,
  deal: (seed) => shutTheBoxMatch.deal(seed, chosenSeating()),
  draft: (raw, view) => readFlipped(raw, view.box),
  onMove({ action, after, signal }) {
    if (skipping && after.box.phase !== 'over') return;
    const words = matchMoveWords(action, after);
    if (action.type === 'pass') announce(words);
    else showMove(action, after.box, words, signal, after.status === 'won' ? 'won' : undefined);
  },
  onDeal: (view) => announce(`New match. ${newBoxWords(view)}`),
});

/** Starts a match, whose seats and rules are remembered for the next. */
export function startMatch(plan: Seating): void {
  chooseSeating(plan);
  matchStore.open();
  matchStore.next();
}

/** Plays out a computer's box at once. Only its last move is shown and heard. */
export function skipAhead(): void {
  skipping = true;
  for (let accepted = true; accepted;) {
    const box = matchStore.getState().table?.view.box;
    const action = box && advise(box, 'score');
    accepted = action !== undefined && matchStore.act(action, []) === null;
  }
  skipping = false;
}
