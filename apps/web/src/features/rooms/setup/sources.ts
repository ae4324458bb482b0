import type { RoomEntry } from '@parlour/core/room';
import { language } from '../../../platform/address.ts';
import type { List } from '../../lists/list.ts';
import { t } from '../text.ts';

/** A pack, every pack together, or one of the host's own lists. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly isOwn: boolean;
  readonly language?: string;
  readonly entries: readonly RoomEntry[];
}

export type Packs = Readonly<Record<'word' | 'proverb', readonly Source[]>>;

function withAll(packs: readonly { id: string; theme: string; entries: RoomEntry[] }[]): Source[] {
  const all = {
    id: '',
    name: t('everyPack'),
    isOwn: false,
    language,
    entries: packs.flatMap(({ entries }) => entries),
  };
  return [
    all,
    ...packs.map(({ id, theme, entries }) => ({
      id: `pack:${id}`,
      name: theme,
      isOwn: false,
      language,
      entries,
    })),
  ];
}

export async function loadPacks(): Promise<Packs> {
  const { wordPacks, proverbPacks } = await import('./packs.en.ts');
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
      isOwn: true,
      entries,
    })),
  ];
}
