import type { SimonPhase } from '@parlour/core/simon';
import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { interrupt } from './attention.ts';
import { aids } from './choices.ts';
import { continueSoon } from './direct.ts';
import { newScene } from './stage.ts';
import { store } from './store.ts';

/** `phase` is missing until the game takes input. */
export function AidSwitches({ phase }: { readonly phase: SimonPhase | undefined }): ReactNode {
  const { autoContinue, readOut } = aids.use();
  return (
    <div className="simon-aids">
      <Switch
        label="Auto-continue"
        checked={autoContinue}
        disabled={!phase}
        onChange={(on) => {
          aids.set({ autoContinue: on });
          if (on && phase === 'cleared') continueSoon(newScene(), store.act);
        }}
      />
      <Switch
        label="Read out"
        title="Names each pad, and waits for you to ask for the next"
        checked={readOut}
        disabled={!phase}
        onChange={(on) => {
          aids.set({ readOut: on });
          if (phase === 'showing') interrupt();
        }}
      />
    </div>
  );
}
