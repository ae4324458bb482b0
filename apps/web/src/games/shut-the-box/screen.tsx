import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLoaded } from '../../shell/use-loaded.ts';
import { choices } from './choices.ts';
import { loadMatch } from './later.ts';
import { Solo } from './solo.tsx';
import { store } from './store.ts';

/** Keeps the solo frame from taking input while the match that will replace it is on its way. */
const idle: typeof store = { ...store, getState: store.getInitialState };

export function Screen(): ReactNode {
  const { table, occasion } = useStore(store);
  const wantsMatch = choices.use().match && table !== null && occasion === null;
  const match = useLoaded(wantsMatch ? loadMatch : null);
  const inMatch = typeof match === 'object';

  // The control that changed the mode has gone with the old screen.
  const wasInMatch = useRef(inMatch);
  useEffect(() => {
    if (wasInMatch.current !== inMatch)
      document.querySelector('main')?.focus({ preventScroll: true });
    wasInMatch.current = inMatch;
  }, [inMatch]);

  if (inMatch) return <match.MatchScreen />;
  return <Solo store={wantsMatch && match !== 'failed' ? idle : store} />;
}
