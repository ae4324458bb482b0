import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { Pause, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRoom, useSend, useView } from '../context.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { NameForm } from '../parts/name-form.tsx';
import { portalText } from '../../../shell/text.ts';

const t = portalText('rooms');

interface ControlProps {
  /** Called once the control has been used. */
  readonly onUse?: () => void;
}

/** Pause, and the end of the round. */
export function RoundControls({ onUse }: ControlProps): ReactNode {
  const { paused, pace, phase, round } = useView();
  const send = useSend();
  const act: typeof send = (command) => {
    send(command);
    onUse?.();
  };
  if (phase !== 'playing') return null;
  return (
    <>
      <Button
        variant={paused ? 'primary' : 'secondary'}
        onClick={() => act({ type: 'pause', on: !paused })}
      >
        {paused ? <Play size="1em" /> : <Pause size="1em" />}
        <span>{paused ? t('resume') : t('pause')}</span>
      </Button>
      {pace === 'together' && (
        <Button onClick={() => act({ type: 'reveal', round })}>{t('endRound')}</Button>
      )}
    </>
  );
}

export function EndRoomButton({ onUse }: ControlProps): ReactNode {
  const send = useSend();
  function end(): void {
    send({ type: 'end' });
    onUse?.();
  }
  return (
    <ConfirmButton
      question={t('endQuestion')}
      warning={t('endWarning')}
      answer={t('endRoom')}
      onConfirm={end}
    >
      {t('endRoom')}
    </ConfirmButton>
  );
}

/** Gives the host a seat. */
export function PlayTooButton({ onUse }: ControlProps): ReactNode {
  const { send } = useRoom().visit.connection;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function done(): void {
    close();
    onUse?.();
  }
  if (useView().you && !isAsking) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('playToo')}
      </Button>
      {isAsking && (
        <GameDialog open title={t('playToo')} onClose={close}>
          <NameForm
            label={t('yourName')}
            action={t('join')}
            onSubmit={(name) => send({ type: 'join', name })}
            onDone={done}
          />
        </GameDialog>
      )}
    </>
  );
}
