import { draw } from '@parlour/core';
import type { RoomEntry, RoomPart, RoomPlan } from '@parlour/core/room';
import { withWordPacks } from '@parlour/games/kit';
import { loadProverbPacks } from '@parlour/games/proverb';
import type { List, ListGame } from '../../features/lists/list.ts';
import { language } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';
import { offersAt, type Choices, type GameChoice } from './choices.ts';

const t = portalText('rooms');

/** A pack, every pack together, or one of the host's own lists. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly language?: string;
  readonly entries: readonly RoomEntry[];
}

export const isOwn = ({ id }: Source): boolean => id.startsWith('list:');

type Packs = Readonly<Record<ListGame, readonly Source[]>>;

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

/** Enough to draw from for many games, and well within what the server takes. */
const MAX_ENTRIES = 400;

function sample(entries: readonly RoomEntry[], seed: string): RoomEntry[] {
  const left = [...entries];
  while (left.length > MAX_ENTRIES) left.splice(draw(seed, left.length, left.length), 1);
  return left;
}

/** The plan for the host's choices. The server draws from it, so the host knows no answer. */
export function planOf(
  choices: Choices,
  packs: Packs,
  lists: readonly List[],
  seed: string,
): RoomPlan {
  const { pace, hints } = choices;
  const chosen = offersAt(pace)
    .map((offer) => ({
      ...offer,
      ...(choices.games[offer.id] as GameChoice),
    }))
    .filter(({ rounds }) => rounds > 0);
  const sources = chosen.map(({ draws, source }): Source | undefined => {
    const offered = draws ? sourcesFor(draws, packs, lists) : [];
    return offered.find(({ id }) => id === source) ?? offered[0];
  });
  const parts = chosen.map(({ id, rounds, options: chosenOptions }, n): RoomPart => {
    // `ownSums` changes the screen and not the rules, so it is a setting of the whole plan.
    const { ownSums: _ownSums, ...options } = chosenOptions;
    const source = sources[n];
    if (!source) return { game: id, rounds, options };
    const { entries, language } = source;
    // A whole list for pupils to work through keeps the teacher's order.
    const inOrder = isOwn(source) && pace === 'own' && rounds >= entries.length;
    return {
      game: id,
      rounds,
      options: { ...options, ...(language && { language }) },
      entries: sample(entries, seed),
      inOrder,
    };
  });
  return {
    pace,
    hints,
    title: sources.find((source) => source && isOwn(source))?.name ?? null,
    limitMs: pace === 'own' ? null : choices.limitMs,
    ...(pace === 'shared' && { wrongGuesses: choices.wrongGuesses }),
    ownSums: chosen.some(({ options }) => options.ownSums === true),
    parts,
  };
}
