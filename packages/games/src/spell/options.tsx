import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { usePreference, useSession } from '../kit/index.ts';
import { PackChooser, useShownLanguage } from '../kit/pack-chooser.tsx';
import { useKeepsRound } from '../kit/session.tsx';
import { useWordPacks } from '../kit/word-packs.ts';
import { catalogue } from '../locales/catalogue.ts';
import { choicesSpec, EVERY_THEME } from './deal.ts';
import type { SpellScreenTypes } from './definition.ts';

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const { host, store } = useSession<SpellScreenTypes>();
  const t = host.text(catalogue('spell/options'));
  const { accents } = usePreference(choicesSpec);
  const begun = useKeepsRound();
  const shown = useShownLanguage(choicesSpec);
  const loaded = useWordPacks(shown.language);
  const packs =
    typeof loaded === 'object'
      ? [
          { id: EVERY_THEME, name: t('allThemes') },
          ...loaded.map(({ id, theme }) => ({ id, name: theme, lang: shown.language })),
        ]
      : loaded;

  function setAccents(on: boolean): void {
    host.preference(choicesSpec).set({ accents: on });
    if (!begun) store.next();
  }

  return (
    <div className="stack">
      <Switch label={t('accents')} checked={accents} onChange={setAccents} />
      {begun && <p className="soft">{t('fromNextRound')}</p>}
      <PackChooser
        spec={choicesSpec}
        listKind="word"
        title={t('wordPack')}
        packs={packs}
        close={close}
        {...shown}
      />
      <p className="soft">{t('dealsAgain')}</p>
    </div>
  );
}
