import { Button, type ButtonProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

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
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={question}
          warning={warning}
          cancelLabel={t('cancel')}
          confirmLabel={answer}
          onCancel={close}
          onConfirm={confirm}
        />
      )}
    </>
  );
}
