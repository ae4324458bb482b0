import { GameDialog } from '@parlour/games/kit';
import { Button, type ButtonProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { t } from '../text.ts';

interface ConfirmButtonProps extends Omit<ButtonProps, 'onClick'> {
  readonly question: string;
  readonly warning: string;
  /** The label of the button that goes ahead. */
  readonly answer: string;
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmButton({
  question,
  warning,
  answer,
  onConfirm,
  ...button
}: ConfirmButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    onConfirm();
  }
  const actions = (
    <>
      <Button onClick={close}>{t('cancel')}</Button>
      <Button variant="primary" onClick={confirm}>
        {answer}
      </Button>
    </>
  );
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <GameDialog open title={question} actions={actions} onClose={close}>
          <p>{warning}</p>
        </GameDialog>
      )}
    </>
  );
}
