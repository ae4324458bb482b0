import { advise } from '@parlour/core/shut-the-box/coach';
import {
  shutTheBoxMatch,
  type ShutTheBoxMatchDeal,
  type ShutTheBoxMatchTypes,
} from '@parlour/core/shut-the-box/match';
import { announce } from '../../../stores/announcements.ts';
import { createGameStore } from '../../../stores/game-store.ts';
import { choices, chosenRules } from '../choices.ts';
import { showMove } from '../moment.ts';
import { readFlipped, type Flipped } from '../turn.ts';
import { seating } from './seating.ts';
import { matchMoveWords, newBoxWords } from './wording.ts';

type MatchPlan = Omit<ShutTheBoxMatchDeal, 'seed'>;

let skipping = false;

export const matchStore = createGameStore<ShutTheBoxMatchTypes, Flipped>({
  game: shutTheBoxMatch,
  deal(seed) {
    const { players, rounds } = seating.get();
    return shutTheBoxMatch.deal(seed, { ...chosenRules(), players, rounds });
  },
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
export function startMatch({ players, rounds, tiles, oneDie, scoring }: MatchPlan): void {
  seating.set({ players, rounds });
  choices.set({ tiles, oneDie, scoring });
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
