import type { ReactNode } from 'react';
import { OWN_PACK } from '../../features/lists/pack-id.ts';
import { OwnPacks } from '../../play/own-packs.tsx';
import { PackPicker } from '../../play/pack-picker.tsx';
import { findPack, packs } from './packs.ts';
import { choices, STANDARD_PACK, store } from './store.ts';

const CHOICES = packs.map(({ id, theme, proverbs }) => ({
  id,
  name: theme,
  size: proverbs.length,
}));

export function PackList({ close }: { readonly close: () => void }): ReactNode {
  const { pack: id } = choices.use();
  const chosen = id.startsWith(OWN_PACK) ? id : (findPack(id) ?? STANDARD_PACK).id;

  function pick(pack: string): void {
    close();
    if (pack === chosen) return;
    choices.set({ pack });
    store.next();
  }

  return (
    <div className="stack">
      <p className="soft">Changing pack deals a new proverb.</p>
      <PackPicker title="By theme" packs={CHOICES} chosen={chosen} onPick={pick} />
      <OwnPacks game="proverb" chosen={chosen} onPick={pick} />
    </div>
  );
}
