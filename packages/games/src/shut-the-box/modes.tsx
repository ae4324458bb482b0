import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import type { ReactNode } from 'react';
import { LazyDialog, useSession } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { shutTheBoxChoices } from './choices.ts';
import { loadMatch } from './loaders.ts';
import type { ShutTheBoxScreenTypes } from './types.ts';

/** The three ways to play: with unknown dice, as a puzzle, or in a match. `null` is before start-up. */
export function Modes({ isPuzzle }: { readonly isPuzzle: boolean | null }): ReactNode {
  const { host, store, transient, confirmDiscard } = useSession<ShutTheBoxScreenTypes>();
  const t = host.text(catalogue('shut-the-box'));

  function choose(mode: string | null): void {
    const deal = (): void => {
      host.preference(shutTheBoxChoices).set({ puzzle: mode === 'puzzle' });
      store.next();
    };
    confirmDiscard(deal, { always: transient.getState().rolling });
  }

  return (
    <>
      <Segmented
        className="box-modes"
        label={t('mode')}
        hideLabel
        options={[
          { value: 'classic', label: t('classic') },
          { value: 'puzzle', label: t('puzzle') },
        ]}
        value={isPuzzle === null ? null : isPuzzle ? 'puzzle' : 'classic'}
        disabled={isPuzzle === null}
        data-guard
        onChange={choose}
      />
      <LazyDialog
        title={t('matchSetup')}
        button={{
          variant: 'secondary',
          className: 'box-mode',
          disabled: isPuzzle === null,
          children: t('playMatch'),
        }}
        load={loadMatch}
      >
        {({ HostedMatchSetup }, close) => <HostedMatchSetup close={close} />}
      </LazyDialog>
    </>
  );
}
