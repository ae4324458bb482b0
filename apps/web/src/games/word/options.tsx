import { wordPacks } from '@parlour/core/word/packs';
import type { ReactNode } from 'react';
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
  const chosen = PACKS.some(({ id }) => id === pack) ? pack : EVERY_THEME;

  function pick(id: string): void {
    if (id !== chosen) choose({ pack: id });
    close();
  }

  return (
    <div className="stack">
      <PackPicker title="Word pack" packs={PACKS} chosen={chosen} onPick={pick} />
      <p className="soft">Changing pack deals a new word.</p>
    </div>
  );
}
