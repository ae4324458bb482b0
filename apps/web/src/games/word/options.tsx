import { wordPacks } from '@parlour/core/word/packs';
import type { ReactNode } from 'react';
import { OWN_PACK } from '../../features/lists/pack-id.ts';
import { OwnPacks } from '../../play/own-packs.tsx';
import { PackPicker, type PackChoice } from '../../play/pack-picker.tsx';
import { choices, EVERY_THEME } from './choices.ts';
import { starterPack } from './packs.ts';
import { choose } from './store.ts';

const PACKS: readonly PackChoice[] = [
  { id: EVERY_THEME, name: 'All themes' },
  { id: starterPack.id, name: 'Starter pack' },
  ...wordPacks.map(({ id, theme }) => ({ id, name: theme })),
];

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const { pack } = choices.use();
  const isKnown = pack.startsWith(OWN_PACK) || PACKS.some(({ id }) => id === pack);
  const chosen = isKnown ? pack : EVERY_THEME;

  function pick(id: string): void {
    if (id !== chosen) choose({ pack: id });
    close();
  }

  return (
    <div className="stack">
      <PackPicker title="Word pack" packs={PACKS} chosen={chosen} onPick={pick} />
      <OwnPacks game="word" chosen={chosen} onPick={pick} />
      <p className="soft">Changing pack deals a new word.</p>
    </div>
  );
}
