import { Button, Dialog } from '@parlour/ui';
import type { ReactNode } from 'react';

interface LeaveGameDialogProps {
  readonly title: string;
  readonly leaveLabel: string;
  readonly onLeave: () => void;
  readonly onStay: () => void;
}

/** Asks before a new deal replaces a game that is under way. */
export function LeaveGameDialog({
  title,
  leaveLabel,
  onLeave,
  onStay,
}: LeaveGameDialogProps): ReactNode {
  const actions = (
    <>
      <Button onClick={onStay}>Keep playing</Button>
      <Button variant="primary" onClick={onLeave}>
        {leaveLabel}
      </Button>
    </>
  );
  return (
    <Dialog open title={title} onClose={onStay} actions={actions}>
      <p>The game that you are playing will be lost.</p>
    </Dialog>
  );
}
