import { proverbPacks } from '@parlour/core/proverb/packs';
import type { ReactNode } from 'react';
import { useSession } from '../../kit/game-screen.tsx';
import { usePreference, useText } from '../../kit/host.ts';
import { OWN_PACK } from '../../kit/packs/own-pack.ts';
import { OwnPacks } from '../../kit/packs/own-packs.tsx';
import { PackPicker } from '../../kit/packs/pack-picker.tsx';
import { CHOICES, EVERY_PACK, STANDARD_PACK } from '../choices.ts';
import { everyProverb } from '../packs.ts';
import { optionsCatalogue } from './catalogue.ts';

interface PackListProps {
  /** The name of all the packs together. */
  readonly everyPack: string;
  readonly close: () => void;
}

export function PackList({ everyPack, close }: PackListProps): ReactNode {
  const { host, store, confirmDiscard } = useSession();
  const t = useText(optionsCatalogue);
  const { pack } = usePreference(CHOICES);
  const packs = [
    ...proverbPacks.map(({ id, theme, proverbs }) => ({ id, name: theme, size: proverbs.length })),
    { id: EVERY_PACK, name: everyPack, size: everyProverb.length },
  ];
  const isKnown = pack.startsWith(OWN_PACK) || packs.some(({ id }) => id === pack);
  const chosen = isKnown ? pack : STANDARD_PACK.id;

  function pick(id: string): void {
    close();
    if (id === chosen) return;
    confirmDiscard(() => {
      host.preference(CHOICES).set({ pack: id });
      store.next();
    });
  }

  return (
    <div className="stack">
      <p className="soft">{t('dealsAgain')}</p>
      <PackPicker title={t('byTheme')} packs={packs} chosen={chosen} onPick={pick} />
      <OwnPacks game="proverb" chosen={chosen} onPick={pick} />
    </div>
  );
}
