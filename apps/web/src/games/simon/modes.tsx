import type { SimonMode } from '@parlour/core/simon';
import { Button, Dialog, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { useState, type ReactNode } from 'react';
import { chosenRules } from './choices.ts';
import { hasProgress, store } from './store.ts';
import { MODE_NAMES } from './wording.ts';

const MODES = (['classic', 'reverse', 'add-one'] as const).map((value) => ({
  value,
  label: MODE_NAMES[value],
}));

/** `mode` is missing until the game takes input. */
export function Modes({ mode }: { readonly mode: SimonMode | undefined }): ReactNode {
  const [asked, setAsked] = useState<SimonMode | null>(null);
  const keep = (): void => setAsked(null);

  function change(to: SimonMode): void {
    setAsked(null);
    chosenRules.set({ mode: to });
    store.next();
  }

  return (
    <>
      <Segmented
        label="Mode"
        hideLabel
        options={MODES}
        value={mode ?? 'classic'}
        disabled={!mode}
        onChange={(to) => (hasProgress() ? setAsked(to) : change(to))}
      />
      {asked && (
        <Dialog
          open
          title={`Change to ${MODE_NAMES[asked]}?`}
          onClose={keep}
          actions={
            <>
              <Button onClick={keep}>Keep playing</Button>
              <Button variant="primary" onClick={() => change(asked)}>
                New game
              </Button>
            </>
          }
        >
          That ends the game you are playing.
        </Dialog>
      )}
    </>
  );
}
