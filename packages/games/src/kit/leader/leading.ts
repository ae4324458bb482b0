import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useBigScreen } from '../big-screen.tsx';
import { catalogue } from '../../locales/catalogue.ts';
import type { ScreenTypes } from '../definition.ts';
import { useSession } from '../game-screen.tsx';
import type { PreferenceSpec } from '../preference.ts';
import type { FrameState, Session } from '../session.ts';
import { useLoaded } from '../use-loaded.ts';

/** The kind of led round that stands in for the player's own, or `null`. */
export function useLeading(): FrameState['leading'] {
  return useStore(useSession().frame, ({ leading }) => leading);
}

/** A game's module for leaders, which is downloaded on the big screen and is `null` off it. */
export function useLeaderModule<Module extends object>(load: () => Promise<Module>): Module | null {
  const { host } = useSession();
  const loaded = useLoaded(useBigScreen() ? load : null);
  useEffect(() => {
    if (loaded === 'failed')
      host.reportFailure(new Error(host.text(catalogue('kit'))('notLoaded')));
  }, [loaded, host]);
  return typeof loaded === 'object' ? loaded : null;
}

/**
 * Remembers a choice and deals a round by it, unless the player would rather keep this one. In
 * leader mode, only the led round follows the choice.
 */
export function choose<T extends ScreenTypes, Fields extends object>(
  { host, store, frame, confirmDiscard }: Session<T>,
  spec: PreferenceSpec<Fields>,
  changes: Partial<Fields>,
): void {
  if (frame.getState().leading) return host.preference(spec).set(changes);
  confirmDiscard(() => {
    host.preference(spec).set(changes);
    store.next();
  });
}
