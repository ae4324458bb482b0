import { useEffect, useState, type ReactNode } from 'react';
import { useHost, useText } from '../host.ts';
import { catalogue } from '../../locales/catalogue.ts';
import type { OwnList } from './host-packs.ts';
import { OWN_PACK } from './own-pack.ts';
import { PackPicker } from './pack-picker.tsx';

interface OwnPacksProps {
  /** The kind of list: `word` or `proverb`. */
  readonly game: string;
  readonly chosen: string;
  readonly onPick: (id: string) => void;
}

/** The player's own lists for one game, as packs. */
export function OwnPacks({ game, chosen, onPick }: OwnPacksProps): ReactNode {
  const t = useText(catalogue('kit/packs'));
  const { packs } = useHost();
  const [lists, setLists] = useState<readonly OwnList[]>([]);
  useEffect(() => packs?.watch(setLists), [packs]);
  if (!packs) return null;

  const own = lists
    .filter((list) => list.game === game)
    .map(({ id, name, entries }) => ({ id: OWN_PACK + id, name, size: entries.length }));
  return own.length > 0 ? (
    <PackPicker title={t('yourLists')} packs={own} chosen={chosen} onPick={onPick} />
  ) : (
    <p className="soft">
      <a href={packs.createUrl()}>{t('makeList', { game })}</a>
    </p>
  );
}
