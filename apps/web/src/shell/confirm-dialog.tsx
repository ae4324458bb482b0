import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';

interface ConfirmDialogProps {
  readonly title: string;
  readonly warning: string;
  readonly cancelLabel: string;
  readonly confirmLabel: string;
  /** The colour of the confirming button, if not the page's. */
  readonly accent?: 'red' | undefined;
  readonly onCancel: () => void;
  readonly onConfirm: () => void;
}

/** Asks before something that cannot be undone. Its first button, which has the focus, cancels. */
export function ConfirmDialog({
  title,
  warning,
  cancelLabel,
  confirmLabel,
  accent,
  onCancel,
  onConfirm,
}: ConfirmDialogProps): ReactNode {
  const actions = (
    <>
      <Button onClick={onCancel}>{cancelLabel}</Button>
      <Button variant="primary" data-parlour-accent={accent} onClick={onConfirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <GameDialog open title={title} actions={actions} onClose={onCancel}>
      <p>{warning}</p>
    </GameDialog>
  );
}
