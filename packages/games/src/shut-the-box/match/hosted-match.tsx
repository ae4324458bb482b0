import { useContext, useEffect, type ReactNode } from 'react';
import { GameScreen, useHost } from '../../kit/index.ts';
import { MatchSwitchContext } from '../match-switch.ts';
import { shutTheBoxMatchDefinition } from './definition.ts';
import { MatchSetup } from './match-setup.tsx';

/** The match in the solo game's place, on the store that the host keeps for it. */
export function HostedMatch(): ReactNode {
  const store = useHost().storeFor(shutTheBoxMatchDefinition);
  useEffect(() => {
    if (!store.getState().round) store.next();
  }, [store]);
  return <GameScreen definition={shutTheBoxMatchDefinition} store={store} />;
}

/** The solo game's way into that match. */
export function HostedMatchSetup({ close }: { readonly close: () => void }): ReactNode {
  const store = useHost().storeFor(shutTheBoxMatchDefinition);
  const matchSwitch = useContext(MatchSwitchContext);
  function show(): void {
    close();
    matchSwitch?.showMatch(true);
  }
  return <MatchSetup store={store} show={show} />;
}
