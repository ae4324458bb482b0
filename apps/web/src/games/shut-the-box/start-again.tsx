import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { LeaveGameDialog } from '../../play/leave-game-dialog.tsx';

interface StartAgainProps {
  /** Whether there is play to lose, so that the player is asked first. */
  readonly underWay: boolean;
  readonly disabled?: boolean;
  readonly onStart: () => void;
}

export function StartAgain({ underWay, disabled, onStart }: StartAgainProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const start = (): void => {
    close();
    onStart();
  };
  return (
    <>
      <Button disabled={disabled} onClick={underWay ? () => setAsking(true) : start}>
        Start New Game
      </Button>
      {asking && (
        <LeaveGameDialog
          title="Leave this game?"
          leaveLabel="Yes, start again"
          onLeave={start}
          onStay={close}
        />
      )}
    </>
  );
}
