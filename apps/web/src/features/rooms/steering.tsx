// The controls of the host, and of any player whom the host lets steer.
import type { RoomView } from '@parlour/core/room';
import { Button, Segmented, Switch, type ButtonProps } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';
import { useSend, useView } from './visit.ts';

const t = portalText('rooms');

export interface ControlProps {
  /** Called once the control has been used. */
  readonly onUse?: () => void;
}

/** Pause, and the end of the round. */
export function RoundControls({ onUse }: ControlProps): ReactNode {
  const { paused, pace, phase, round, shared } = useView();
  const send = useSend();
  const act: typeof send = (command) => {
    send(command);
    onUse?.();
  };
  const isRunning = phase === 'playing' || (phase === 'reveal' && (paused || shared?.auto));
  if (!isRunning) return null;
  return (
    <>
      <Button
        variant={paused ? 'primary' : 'secondary'}
        onClick={() => act({ type: 'pause', on: !paused })}
      >
        {paused ? <Play size="1em" /> : <Pause size="1em" />}
        <span>{paused ? t('resume') : t('pause')}</span>
      </Button>
      {pace !== 'own' && phase === 'playing' && (
        <Button onClick={() => act({ type: 'reveal', round })}>{t('endRound')}</Button>
      )}
    </>
  );
}

type Step = readonly [label: string, command: Parameters<ReturnType<typeof useSend>>[0]];

function nextStep({ phase, paused, round, number, total, shared }: RoomView): Step {
  if (phase === 'lobby') return [t('start'), { type: 'start' }];
  if (phase === 'ended') return [t('playAgain'), { type: 'again' }];
  if (paused) return [t('resume'), { type: 'pause', on: false }];
  if (phase === 'reveal' || !shared?.beat)
    return [number < total ? t('nextRound') : t('showPodium'), { type: 'next', round }];
  const { number: beat, step } = shared.beat;
  return [step === 'answer' ? t('stopWaiting') : t('goOn'), { type: 'skip', round, beat, step }];
}

/** Moves a room on one board along, from wherever it is. Only those who may steer see it. */
export function StepButton({ onUse, ...button }: ControlProps & ButtonProps): ReactNode {
  const view = useView();
  const send = useSend();
  if (!view.shared?.maySteer) return null;
  const [label, command] = nextStep(view);
  function step(): void {
    send(command);
    onUse?.();
  }
  return (
    <Button variant="primary" {...button} onClick={step}>
      {label}
    </Button>
  );
}

export const WRONG_GUESSES = [
  { value: 'named', label: t('guessesNamed') },
  { value: 'nameless', label: t('guessesNameless') },
  { value: 'hidden', label: t('guessesHidden') },
] as const;

/** What can be changed about a room on one board while it plays. */
export function BoardSettings(): ReactNode {
  const { shared } = useView();
  const send = useSend();
  if (!shared?.maySteer) return null;
  return (
    <>
      <Switch
        label={t('auto')}
        checked={shared.auto}
        onChange={(on) => send({ type: 'auto', on })}
      />
      <Segmented
        label={t('wrongGuesses')}
        options={WRONG_GUESSES}
        value={shared.wrongGuesses}
        onChange={(shown) => send({ type: 'wrong-guesses', shown })}
      />
    </>
  );
}
