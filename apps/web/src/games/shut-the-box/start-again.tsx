import { Button, Dialog } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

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
      <Dialog
        open={asking}
        title="Leave this game?"
        onClose={close}
        actions={
          <>
            <Button onClick={close}>Keep playing</Button>
            <Button variant="primary" onClick={start}>
              Yes, start again
            </Button>
          </>
        }
      >
        <p>The game that you are playing will be lost.</p>
      </Dialog>
    </>
  );
}
