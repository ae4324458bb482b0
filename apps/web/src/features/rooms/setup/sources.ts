import type { RoomEntry } from '@parlour/core/room';
import { withWordPacks } from '@parlour/games/kit';
import { loadProverbPacks } from '@parlour/games/proverb';
import { language } from '../../../platform/address.ts';
import type { List } from '../../lists/list.ts';
import { portalText } from '../../../shell/text.ts';

const t = portalText('rooms');

/** A pack, every pack together, or one of the host's own lists. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly language?: string;
  readonly entries: readonly RoomEntry[];
}

export const isOwn = ({ id }: Source): boolean => id.startsWith('list:');

export type Packs = Readonly<Record<'word' | 'proverb', readonly Source[]>>;

function withAll(packs: readonly { id: string; theme: string; entries: RoomEntry[] }[]): Source[] {
  const all = {
    id: '',
    name: t('everyPack'),
    language,
    entries: packs.flatMap(({ entries }) => entries),
  };
  return [
    all,
    ...packs.map(({ id, theme, entries }) => ({
      id: `pack:${id}`,
      name: theme,
      language,
      entries,
    })),
  ];
}

export async function loadRoomPacks(): Promise<Packs> {
  const [wordPacks, proverbPacks] = await Promise.all([
    withWordPacks(language, (packs) => packs),
    loadProverbPacks(language),
  ]);
  return {
    word: withAll(
      wordPacks.map(({ id, theme, words }) => ({
        id,
        theme,
        entries: words.map((text) => ({ text, theme })),
      })),
    ),
    proverb: withAll(
      proverbPacks.map(({ id, theme, proverbs }) => ({ id, theme, entries: [...proverbs] })),
    ),
  };
}

export function sourcesFor(
  kind: keyof Packs,
  packs: Packs | undefined,
  lists: readonly List[],
): Source[] {
  const own = lists.filter(({ game }) => game === kind);
  return [
    ...(packs?.[kind] ?? []),
    ...own.map(({ id, name, entries, language: tag }) => ({
      language: tag,
      id: `list:${id}`,
      name,
      entries,
    })),
  ];
}
