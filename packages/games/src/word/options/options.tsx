import { wordPacks } from '@parlour/core/word/packs';
import type { ReactNode } from 'react';
import { useSession } from '../../kit/game-screen.tsx';
import { usePreference, useText } from '../../kit/host.ts';
import { OWN_PACK } from '../../kit/packs/own-pack.ts';
import { OwnPacks } from '../../kit/packs/own-packs.tsx';
import { PackPicker } from '../../kit/packs/pack-picker.tsx';
import { CHOICES, choose, EVERY_THEME } from '../choices.ts';
import { starterPack } from '../packs.ts';
import type { WordScreenTypes } from '../types.ts';
import { optionsCatalogue } from './catalogue.ts';

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const session = useSession<WordScreenTypes>();
  const t = useText(optionsCatalogue);
  const { pack } = usePreference(CHOICES);
  const packs = [
    { id: EVERY_THEME, name: t('allThemes') },
    { id: starterPack.id, name: t('starterPack') },
    ...wordPacks.map(({ id, theme }) => ({ id, name: theme })),
  ];
  const isKnown = pack.startsWith(OWN_PACK) || packs.some(({ id }) => id === pack);
  const chosen = isKnown ? pack : EVERY_THEME;

  function pick(id: string): void {
    close();
    if (id !== chosen) choose(session, { pack: id });
  }

  return (
    <div className="stack">
      <PackPicker title={t('wordPack')} packs={packs} chosen={chosen} onPick={pick} />
      <OwnPacks game="word" chosen={chosen} onPick={pick} />
      <p className="soft">{t('dealsAgain')}</p>
    </div>
  );
}
