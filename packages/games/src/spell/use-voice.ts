import { useEffect, useState, useSyncExternalStore } from 'react';
import { useHost } from '../kit/index.ts';
import { speechOf } from './give-word.ts';

/** Browsers list their voices a moment after they are first asked. */
const VOICES_MS = 800;

/** Whether a language is known to have no voice here. */
export function useLacksVoice(language: string | undefined): boolean {
  const { subscribe, hasVoice } = speechOf(useHost());
  const lacks = useSyncExternalStore(
    subscribe,
    () => language !== undefined && !hasVoice(language),
    () => false,
  );
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), VOICES_MS);
    return () => clearTimeout(timer);
  }, []);
  return lacks && waited;
}
