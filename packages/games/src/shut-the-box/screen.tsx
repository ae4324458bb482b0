import { useMemo, useState, type ReactNode } from 'react';
import { useHost, useLoaded, usePermission, usePreference, useReady } from '../kit/index.ts';
import { shutTheBoxChoices } from './choices.ts';
import { loadMatch } from './loaders.ts';
import { MatchSwitchContext, type MatchSwitch } from './match-switch.ts';
import { Solo } from './solo.tsx';

/** The solo game, or the match if the player last chose that. */
export function Screen(): ReactNode {
  const choices = useHost().preference(shutTheBoxChoices);
  const chosen = usePreference(shutTheBoxChoices).match;
  const ready = useReady();
  const wantsMatch = usePermission('mayChoose') && ready && chosen;
  const match = useLoaded(wantsMatch ? loadMatch : null);

  const [used, setUsed] = useState(false);
  const matchSwitch = useMemo<MatchSwitch>(
    () => ({
      used,
      showMatch(shown) {
        setUsed(true);
        choices.set({ match: shown });
      },
    }),
    [used, choices],
  );

  return (
    <MatchSwitchContext.Provider value={matchSwitch}>
      {typeof match === 'object' ? (
        <match.HostedMatch />
      ) : (
        <Solo idle={wantsMatch && match !== 'failed'} />
      )}
    </MatchSwitchContext.Provider>
  );
}
