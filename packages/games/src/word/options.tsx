import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useHost } from '../kit/host.ts';
import { PackChooser, useShownLanguage } from '../kit/pack-chooser.tsx';
import { starterPack, useWordPacks } from '../kit/word-packs.ts';
import { catalogue } from '../locales/catalogue.ts';
import { choicesSpec, EVERY_THEME } from './deal.ts';

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const { text, settings } = useHost();
  const t = text(catalogue('word/options'));
  const keyOrder = useStore(settings, (fields) => fields.keyOrder);
  const shown = useShownLanguage(choicesSpec);
  const lang = shown.language;
  const loaded = useWordPacks(lang);
  const packs =
    typeof loaded === 'object'
      ? [
          { id: EVERY_THEME, name: t('allThemes') },
          ...(lang === 'en' ? [{ id: starterPack.id, name: t('starterPack') }] : []),
          ...loaded.map(({ id, theme }) => ({ id, name: theme, lang })),
        ]
      : loaded;
  return (
    <div className="stack">
      <PackChooser
        spec={choicesSpec}
        title={t('wordPack')}
        packs={packs}
        close={close}
        {...shown}
      />
      <p className="soft">{t('dealsAgain')}</p>
      <Switch
        label={t('alphabetical')}
        checked={keyOrder === 'alphabet'}
        onChange={(on) => settings.set({ keyOrder: on ? 'alphabet' : 'keyboard' })}
      />
    </div>
  );
}
