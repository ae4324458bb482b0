import { games, type Merge } from '../../catalog/games.ts';
import { parseKey } from '../../storage/keys.ts';
import { settingsSpec } from '../../storage/preferences.ts';
import { isObject } from './check.ts';
import { mergeRound } from './merge-rounds.ts';

type Fields = Parameters<Merge>[0];

const DEFAULT_SETTINGS: Fields = { ...settingsSpec.defaults };

const itemsOf = (raw: unknown): unknown[] => (Array.isArray(raw) ? raw : []);

/**
 * Joins the puzzles played on two devices. This device's stay last, because the last one in the
 * list is never dealt next.
 */
const mergePlayed: Merge = (here, there) => {
  const seen = new Set(itemsOf(here.played));
  const others = itemsOf(there.played).filter(
    (entry) => Number.isInteger(entry) && !seen.has(entry),
  );
  return { ...here, played: [...others, ...itemsOf(here.played)] };
};

/**
 * Takes the backup's value for each field that is at its default here. Changing one field stores
 * them all, so a stored default does not show that the player chose it.
 */
function mergeChosen(here: Fields, there: Fields, isDefault: (name: string) => boolean): Fields {
  const taken = Object.entries(there).filter(([name]) => !(name in here) || isDefault(name));
  return { ...here, ...Object.fromEntries(taken) };
}

const MERGES: Readonly<Record<string, Merge>> = {
  played: mergePlayed,
  settings: (here, there) =>
    mergeChosen(here, there, (name) => here[name] === DEFAULT_SETTINGS[name]),
  // Every aid is a switch, and all but `autoContinueForMedals` are off by default.
  aids: (here, there) =>
    mergeChosen(here, there, (name) => {
      const byDefault = name === 'autoContinueForMedals';
      return here[name] === byDefault && there[name] === !byDefault;
    }),
};

/**
 * What a key should hold after a merge. Where nothing can be joined, this device's data stays.
 */
export type MergeRecord = (key: string, here: unknown, there: unknown) => unknown;

export async function loadMergeRecord(): Promise<MergeRecord> {
  const own = await Promise.all(
    games.map(async (game) => [game.id, await game.loadRecordsMerge?.()] as const),
  );
  const recordsMerges = new Map<string, Merge | undefined>(own);
  return (key, here, there) => {
    if (here === undefined) return there;
    const parsed = parseKey(key);
    if (parsed?.type === 'round' && isObject(there))
      return isObject(here) ? mergeRound(key, here, there) : there;
    const merge =
      parsed?.type === 'records' ? recordsMerges.get(parsed.game) : parsed && MERGES[parsed.type];
    return merge && isObject(there) ? merge(isObject(here) ? here : {}, there) : here;
  };
}
