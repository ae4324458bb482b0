import { shutTheBoxMatch } from '@parlour/core/shut-the-box/match';
import { useContext, useEffect, type ReactNode } from 'react';
import {
  createDefinition,
  Game,
  GameScreen,
  useHost,
  type GameDefinition,
  type GameProps,
} from '../../kit/index.ts';
import { MatchSwitchContext } from '../controls.ts';
import { readFlipped } from '../draft.ts';
import type { ShutTheBoxMatchScreenTypes } from '../types.ts';
import { runEffects } from './effects.ts';
import { MatchScreen } from './screen.tsx';
import { chosenSeating, isBegun, MatchSetup } from './setup.tsx';

/** The match, for a `GameScreen` and a store of the app's own. It has no hints and no review. */
export const shutTheBoxMatchDefinition: GameDefinition<ShutTheBoxMatchScreenTypes> =
  /* @__PURE__ */ createDefinition<ShutTheBoxMatchScreenTypes>({
    game: shutTheBoxMatch,
    accent: 'green',
    Screen: MatchScreen,
    deal: (seed, host, options) => shutTheBoxMatch.deal(seed, options ?? chosenSeating(host)),
    readDraft: (raw, view) => readFlipped(raw, view.box),
    hasProgress: isBegun,
    runEffects,
  });

/** A match of Shut the Box, for two to four people or computers at one screen. */
export function ShutTheBoxMatchGame(props: GameProps<ShutTheBoxMatchScreenTypes>): ReactNode {
  return <Game definition={shutTheBoxMatchDefinition} {...props} />;
}

/** The match in the solo game's place, on the store that the host keeps for it. */
export function HostedMatch(): ReactNode {
  const store = useHost().storeFor(shutTheBoxMatchDefinition);
  useEffect(() => {
    if (!store.getState().round) store.next();
  }, [store]);
  return <GameScreen definition={shutTheBoxMatchDefinition} store={store} />;
}

/** The form by which the solo game starts or resumes that match. */
export function HostedMatchSetup({ close }: { readonly close: () => void }): ReactNode {
  const store = useHost().storeFor(shutTheBoxMatchDefinition);
  const matchSwitch = useContext(MatchSwitchContext);
  function show(): void {
    close();
    matchSwitch?.showMatch(true);
  }
  return <MatchSetup store={store} show={show} />;
}
