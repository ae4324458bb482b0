import { shutTheBox } from '@parlour/core/shut-the-box';
import type { GameDefinition } from '../kit/index.ts';
import { rulesOf, shutTheBoxChoices } from './choices.ts';
import { runEffects } from './effects.ts';
import { Screen } from './screen.tsx';
import { loadCoach } from './solo.tsx';
import { readFlipped } from './turn.ts';
import type { ShutTheBoxScreenTypes } from './types.ts';

/** The solo game, for a `GameScreen` and a store of the app's own. */
export const shutTheBoxDefinition: GameDefinition<ShutTheBoxScreenTypes> = {
  game: shutTheBox,
  accent: 'green',
  Screen,
  deal: (seed, host, options) =>
    shutTheBox.deal(seed, options ?? rulesOf(host.preference(shutTheBoxChoices).get())),
  readDraft: readFlipped,
  actionOnRestore: () => null,
  isHelped: () => false,
  hasProgress: (view) => view.rolls > 0,
  hint: async (playthrough) => (await loadCoach()).findHint(playthrough),
  runEffects,
  loadReviewer: () => import('./review/index.ts'),
};
