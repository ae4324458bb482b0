import type { SimonMode } from '@parlour/core/simon';
import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import type { ReactNode } from 'react';
import { useReady, useSession } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { choicesSpec } from './choices.ts';
import { modeName } from './names/names.ts';
import { useView } from './use-view.ts';

const MODES = ['classic', 'reverse', 'add-one'] as const;

export function Modes(): ReactNode {
  const { host, store, confirmDiscard } = useSession();
  const t = host.text(catalogue('simon'));
  const shown = useView((view) => view.mode);
  const ready = useReady();

  function change(mode: SimonMode): void {
    const deal = (): void => {
      host.preference(choicesSpec).set({ mode });
      store.next();
    };
    confirmDiscard(deal, { title: t('changeMode', { mode: modeName(mode, host) }) });
  }

  return (
    <Segmented
      label={t('mode')}
      hideLabel
      options={MODES.map((value) => ({ value, label: modeName(value, host) }))}
      value={shown}
      disabled={!ready}
      data-guard
      onChange={change}
    />
  );
}
