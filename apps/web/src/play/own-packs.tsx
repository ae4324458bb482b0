import { useEffect, type ReactNode } from 'react';
import type { ListGame } from '../features/lists/list.ts';
import { OWN_PACK } from '../features/lists/pack-id.ts';
import { useLists, watchLists } from '../features/lists/store.ts';
import { href } from '../platform/address.ts';
import { PackPicker } from './pack-picker.tsx';

interface OwnPacksProps {
  readonly game: ListGame;
  readonly chosen: string;
  readonly onPick: (id: string) => void;
}

/** The player's own lists for one game, as packs. */
export function OwnPacks({ game, chosen, onPick }: OwnPacksProps): ReactNode {
  useEffect(() => watchLists(), []);
  const packs = (useLists() ?? [])
    .filter((list) => list.game === game)
    .map(({ id, name, entries }) => ({ id: OWN_PACK + id, name, size: entries.length }));

  return packs.length > 0 ? (
    <PackPicker title="Your lists" packs={packs} chosen={chosen} onPick={onPick} />
  ) : (
    <p className="soft">
      <a href={href('create/')}>{`Make a pack of your own ${game}s`}</a>
    </p>
  );
}
