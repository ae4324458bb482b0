// What a round on one board plays and speaks. Each game's code for that is fetched on first use.
import type { BeatView } from '@parlour/core/room';
import type { SimonPad } from '@parlour/core/simon';
import { useLoaded, type Host } from '@parlour/games/kit';
import { useCallback, useEffect, useRef, useState } from 'react';
import { portalHost } from '../../shell/host.ts';
import type { BoardOf } from './pieces.tsx';

const SILENT: Host = { ...portalHost, speaker: { ...portalHost.speaker, play: () => undefined } };

/** The sound of a room comes from its big screen, and a phone only vibrates. */
export const hostWith = (sound: boolean): Host => (sound ? portalHost : SILENT);

const loadSimon = (): Promise<typeof import('@parlour/games/simon')> =>
  import('@parlour/games/simon');

type Cues = BoardOf<'simon'>['cues'];

/** The pad that is lit, and a function that plays cues on the wheel in place of any before. */
export function useLights(): [SimonPad | null, (cues: Cues, withSound: boolean) => void] {
  const [lit, setLit] = useState<SimonPad | null>(null);
  const simon = useLoaded(loadSimon);
  const playing = useRef<AbortController>(undefined);
  useEffect(() => () => playing.current?.abort(), []);
  const play = useCallback(
    (cues: Cues, withSound: boolean) => {
      playing.current?.abort();
      playing.current = new AbortController();
      setLit(null);
      const { speaker } = hostWith(withSound);
      if (typeof simon === 'object') simon.playCues(speaker, cues, playing.current.signal, setLit);
    },
    [simon],
  );
  return [lit, play];
}

/** The pad that is lit as a beat's sequence is played: once, and again after a pause. */
export function useCues(
  { board }: BeatView,
  isPaused: boolean,
  withSound: boolean,
): SimonPad | null {
  const [lit, play] = useLights();
  // Each view brings a new copy of the same cues.
  const cues = JSON.stringify(board.game === 'simon' && !isPaused ? board.cues : []);
  useEffect(() => play(JSON.parse(cues) as Cues, withSound), [cues, play, withSound]);
  return lit;
}

const loadSpell = (): Promise<typeof import('@parlour/games/spell')> =>
  import('@parlour/games/spell');

/**
 * Speaks each word that is to be heard, if `isOn`. `say` speaks it on request, and `hasFailed` means
 * that this device could not.
 */
export function useSpokenWord(
  { prompt, word, sentence = null, language }: BoardOf<'spell'>,
  isOn: boolean,
): { readonly say: (slow: boolean) => void; readonly hasFailed: boolean } {
  const spell = useLoaded(loadSpell);
  const [hasFailed, setFailed] = useState(false);
  const speaking = useRef<AbortController>(undefined);
  const heard = prompt === 'hear' ? word : null;
  const say = useCallback(
    (slow: boolean) => {
      speaking.current?.abort();
      const { signal } = (speaking.current = new AbortController());
      if (!heard || typeof spell !== 'object') return;
      spell.dictate(portalHost, heard, sentence, { language, slow, signal }).then(
        () => setFailed(false),
        () => setFailed(!signal.aborted),
      );
    },
    [spell, heard, sentence, language],
  );
  useEffect(() => {
    if (isOn && portalHost.settings.get().sound) say(false);
    return () => speaking.current?.abort();
  }, [isOn, say]);
  return { say, hasFailed: hasFailed || spell === 'failed' };
}
