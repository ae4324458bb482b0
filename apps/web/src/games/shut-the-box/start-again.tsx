import { Button, Dialog } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

interface StartAgainProps {
  /** What would be started afresh: "Game" or "Match". */
  readonly what: string;
  /** Whether there is play to lose, so that the player is asked first. */
  readonly underWay: boolean;
  readonly disabled?: boolean;
  readonly onStart: () => void;
}

export function StartAgain({ what, underWay, disabled, onStart }: StartAgainProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const start = (): void => {
    close();
    onStart();
  };
  const noun = what.toLowerCase();
  return (
    <>
      <Button disabled={disabled} onClick={underWay ? () => setAsking(true) : start}>
        {`Start New ${what}`}
      </Button>
      <Dialog
        open={asking}
        title={`Leave this ${noun}?`}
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
        <p>{`The ${noun} that you are playing will be lost.`}</p>
      </Dialog>
    </>
  );
}
