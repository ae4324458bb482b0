import { shutTheBox } from '@parlour/core/shut-the-box';
import type { GameDefinition } from '../kit/index.ts';
import { rulesOf, shutTheBoxChoices } from './choices.ts';
import { loadCoach, loadPuzzle } from './loaders.ts';
import { Screen } from './screen.tsx';
import { runEffects } from './effects.ts';
import { readFlipped } from './controls.ts';
import type { ShutTheBoxScreenTypes } from './types.ts';

/** The solo game, for a `GameScreen` and a store of the app's own. */
export const shutTheBoxDefinition: GameDefinition<ShutTheBoxScreenTypes> = {
  game: shutTheBox,
  accent: 'green',
  Screen,
  deal(seed, host, options) {
    if (options) return shutTheBox.deal(seed, options);
    const chosen = host.preference(shutTheBoxChoices).get();
    if (!chosen.puzzle) return shutTheBox.deal(seed, rulesOf(chosen));
    return loadPuzzle().then(({ dealPuzzle }) => dealPuzzle(seed, chosen.level));
  },
  readDraft: readFlipped,
  actionOnRestore: () => null,
  isHelped: () => false,
  hasProgress: (view) => view.rolls > 0,
  hint: async (playthrough) => (await loadCoach()).findHint(playthrough),
  runEffects,
  loadReviewer: () => import('./review.tsx'),
};
