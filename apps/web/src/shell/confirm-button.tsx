import { Button, type ButtonProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from './confirm-dialog.tsx';
import { portalText } from './text.ts';

const t = portalText('confirm');

interface ConfirmButtonProps extends Omit<ButtonProps, 'onClick'> {
  readonly question: string;
  readonly warning: string;
  /** The label of the button that goes ahead. */
  readonly answer: string;
  /** The colour of that button, if not the page's. */
  readonly accent?: 'red';
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmButton({
  question,
  warning,
  answer,
  accent,
  onConfirm,
  ...button
}: ConfirmButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    onConfirm();
  }
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={question}
          warning={warning}
          cancelLabel={t('cancel')}
          confirmLabel={answer}
          accent={accent}
          onCancel={close}
          onConfirm={confirm}
        />
      )}
    </>
  );
}
