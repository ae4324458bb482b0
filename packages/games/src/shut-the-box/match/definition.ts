import { shutTheBoxMatch } from '@parlour/core/shut-the-box/match';
import type { GameDefinition } from '../../kit/index.ts';
import { readFlipped } from '../turn.ts';
import { runEffects } from './effects.ts';
import { MatchScreen } from './match-screen.tsx';
import { chosenSeating, isBegun } from './seating.ts';
import type { ShutTheBoxMatchScreenTypes } from './types.ts';

/** The match, for a `GameScreen` and a store of the app's own. It has no hints and no review. */
export const shutTheBoxMatchDefinition: GameDefinition<ShutTheBoxMatchScreenTypes> = {
  game: shutTheBoxMatch,
  accent: 'green',
  Screen: MatchScreen,
  deal: (seed, host, options) => shutTheBoxMatch.deal(seed, options ?? chosenSeating(host)),
  readDraft: (raw, view) => readFlipped(raw, view.box),
  actionOnRestore: () => null,
  isHelped: () => false,
  hasProgress: isBegun,
  hint: () => null,
  runEffects,
  loadReviewer: null,
};
