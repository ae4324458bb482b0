import { simon } from '@parlour/core/simon';
import { createElement, type ReactNode } from 'react';
import {
  createDefinition,
  fieldsOf,
  Game,
  type GameDefinition,
  type GameProps,
} from '../kit/index.ts';
import { choicesSpec, dealOptions } from './choices.ts';
import { runEffects } from './effects.ts';
import { Screen } from './screen.tsx';
import type { SimonScreenTypes } from './state.ts';

/** Simon, for `GameScreen` and the round stores. */
export const simonDefinition: GameDefinition<SimonScreenTypes> =
  /* @__PURE__ */ createDefinition<SimonScreenTypes>({
    game: simon,
    accent: 'red',
    Screen,
    deal: (seed, host, options) =>
      simon.deal(seed, options ?? dealOptions(host.preference(choicesSpec).get())),
    readDraft: (raw) => ({ newBest: fieldsOf(raw).newBest === true }),
    actionOnRestore: ({ phase }) =>
      phase === 'showing' || phase === 'input' ? { type: 'pause' } : null,
    isHelped: (view) => view.helped,
    // Of several players, some can be out before any round is completed.
    hasProgress: ({ level, players, phase }) => level > 0 || (players > 1 && phase !== 'ready'),
    runEffects,
    loadReviewer: () => import('./review.tsx'),
  });

/** Simon, whole: watch the lights, then play them back. */
export function SimonGame(props: GameProps<SimonScreenTypes>): ReactNode {
  return createElement(Game<SimonScreenTypes>, { definition: simonDefinition, ...props });
}
