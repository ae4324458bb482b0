import { simonCues, type SimonPace, type SimonPad } from '@parlour/core/simon';
import { Button, SimonSequence, SimonWheel } from '@parlour/ui';
import '@parlour/ui/styles/simon-sequence.css';
import '@parlour/ui/styles/simon-wheel.css';
import { Play, Square } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useHost } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { padNames, wheelLabels } from './names.ts';
import { playCues } from './playback.ts';
import './replay.css';

interface ReplayProps {
  readonly pads: readonly SimonPad[];
  readonly pace?: SimonPace;
  readonly brokeAt?: number | null;
}

/** A sequence laid out, with a small wheel that plays it. */
export function Replay({ pads, pace, brokeAt }: ReplayProps): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('simon/replay'));
  const [playing, setPlaying] = useState(false);
  const [current, setCurrent] = useState<number | null>(null);
  const playback = useRef<AbortController | null>(null);
  useEffect(() => () => playback.current?.abort(), []);

  function stop(): void {
    playback.current?.abort();
    setPlaying(false);
    setCurrent(null);
  }

  function play(): void {
    playback.current = new AbortController();
    const { signal } = playback.current;
    document.addEventListener('visibilitychange', stop, { signal });
    setPlaying(true);
    playCues(host.speaker, simonCues(pads, pace), signal, (pad, index) => {
      // At once, so that the light does not trail its tone.
      flushSync(() => setCurrent(pad ? index : null));
      if (!pad && index === pads.length - 1) stop();
    });
  }

  return (
    <div className="simon-replay">
      <div className="simon-replay-wheel">
        <SimonWheel
          labels={wheelLabels(host)}
          lit={current === null ? null : pads[current]}
          dimmed={playing}
        />
      </div>
      <Button onClick={playing ? stop : play}>
        {playing ? <Square size={18} /> : <Play size={18} />}
        <span>{playing ? t('stop') : t('replay')}</span>
      </Button>
      <SimonSequence
        labels={{
          ...padNames(host),
          sequence: t('theSequence'),
          missed: (values) => t('missed', values),
        }}
        pads={pads}
        current={current}
        brokeAt={brokeAt}
      />
    </div>
  );
}
