import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { announce } from '../../shell/announcements.ts';
import { createGameStore } from '../../stores/game-store.ts';
import { chosenRules } from './choices.ts';
import { showMove } from './moment.ts';
import { readFlipped, type Flipped } from './turn.ts';
import { moveWords, prompt } from './wording.ts';

export const store = createGameStore<ShutTheBoxTypes, Flipped>({
  game: shutTheBox,
  deal: (seed) => shutTheBox.deal(seed, chosenRules()),
  draft: readFlipped,
  onMove: ({ action, after, signal }) => showMove(action, after, moveWords(action, after), signal),
  onDeal: (view) => announce(`New game with ${view.tiles} cards. ${prompt(view)}`),
});
