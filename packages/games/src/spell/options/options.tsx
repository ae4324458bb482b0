import { wordPacks } from '@parlour/core/word/packs';
import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { usePreference, useSession } from '../../kit/index.ts';
import { OWN_PACK } from '../../kit/packs/own-pack.ts';
import { OwnPacks } from '../../kit/packs/own-packs.tsx';
import { PackPicker } from '../../kit/packs/pack-picker.tsx';
import { choicesSpec, choose, EVERY_THEME } from '../choices.ts';
import type { SpellScreenTypes } from '../types.ts';
import { optionsCatalogue } from './catalogue.ts';

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const session = useSession<SpellScreenTypes>();
  const { definition, host, store } = session;
  const t = host.text(optionsCatalogue);
  const { pack, accents } = usePreference(choicesSpec);
  const begun = useStore(
    store,
    ({ round }) => round !== null && definition.hasProgress(round.view, round.draft),
  );
  const packs = [
    { id: EVERY_THEME, name: t('allThemes') },
    ...wordPacks.map(({ id, theme }) => ({ id, name: theme })),
  ];
  const isKnown = pack.startsWith(OWN_PACK) || packs.some(({ id }) => id === pack);
  const chosen = isKnown ? pack : EVERY_THEME;

  function pick(id: string): void {
    close();
    if (id !== chosen) choose(session, { pack: id });
  }

  function setAccents(on: boolean): void {
    host.preference(choicesSpec).set({ accents: on });
    if (!begun) store.next();
  }

  return (
    <div className="stack">
      <Switch label={t('accents')} checked={accents} onChange={setAccents} />
      {begun && <p className="soft">{t('fromNextRound')}</p>}
      <OwnPacks game="word" chosen={chosen} onPick={pick} />
      <PackPicker title={t('wordPack')} packs={packs} chosen={chosen} onPick={pick} />
      <p className="soft">{t('dealsAgain')}</p>
    </div>
  );
}
