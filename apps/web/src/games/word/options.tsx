import { wordPacks } from '@parlour/core/word/packs';
import type { ReactNode } from 'react';
import { PackPicker, type PackChoice } from '../../play/pack-picker.tsx';
import { choices, EVERY_THEME } from './choices.ts';
import { starterPack } from './packs.ts';
import { choose } from './store.ts';

const PACKS: readonly PackChoice[] = [
  { id: EVERY_THEME, name: 'All themes', size: wordPacks.flatMap(({ words }) => words).length },
  { id: starterPack.id, name: 'Starter pack', size: starterPack.words.length },
  ...wordPacks.map(({ id, theme, words }) => ({ id, name: theme, size: words.length })),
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
