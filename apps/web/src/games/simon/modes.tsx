import type { SimonMode } from '@parlour/core/simon';
import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { useState, type ReactNode } from 'react';
import { LeaveGameDialog } from '../../play/leave-game-dialog.tsx';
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
        <LeaveGameDialog
          title={`Change to ${MODE_NAMES[asked]}?`}
          leaveLabel="New game"
          onLeave={() => change(asked)}
          onStay={() => setAsked(null)}
        />
      )}
    </>
  );
}
