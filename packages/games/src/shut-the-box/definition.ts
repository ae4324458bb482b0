import { shutTheBox } from '@parlour/core/shut-the-box';
import { createElement, type ReactNode } from 'react';
import { createDefinition, Game, type GameDefinition, type GameProps } from '../kit/index.ts';
import { rulesOf, shutTheBoxChoices } from './choices.ts';
import { Screen } from './screen.tsx';
import { runEffects } from './effects.ts';
import { readDraft } from './draft.ts';
import type { ShutTheBoxScreenTypes } from './types.ts';

/** The solo game, for a `GameScreen` and a store of the app's own. */
export const shutTheBoxDefinition: GameDefinition<ShutTheBoxScreenTypes> =
  /* @__PURE__ */ createDefinition<ShutTheBoxScreenTypes>({
    game: shutTheBox,
    accent: 'green',
    Screen,
    deal(seed, host, options) {
      if (options) return shutTheBox.deal(seed, options);
      const chosen = host.preference(shutTheBoxChoices).get();
      if (!chosen.puzzle) return shutTheBox.deal(seed, rulesOf(chosen));
      return import('./puzzle.tsx').then(({ dealPuzzle }) => dealPuzzle(seed, chosen.level));
    },
    readDraft,
    hasProgress: (view) => view.rolls > 0,
    hint: async (playthrough) => (await import('./coach.ts')).findHint(playthrough),
    runEffects,
    loadReviewer: () => import('./review.tsx'),
  });

/** Shut the Box, whole. Without `options` it also offers house rules and a match. */
export function ShutTheBoxGame(props: GameProps<ShutTheBoxScreenTypes>): ReactNode {
  return createElement(Game<ShutTheBoxScreenTypes>, { definition: shutTheBoxDefinition, ...props });
}
