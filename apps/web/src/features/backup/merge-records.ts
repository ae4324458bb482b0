import * as v from 'valibot';
import { games, type Merge } from '../../catalog/games.ts';
import { parseKey } from '../../storage/keys.ts';
import { settingsSpec } from '../../storage/preferences.ts';
import { isObject } from './check.ts';

type Fields = Parameters<Merge>[0];

const DEFAULT_SETTINGS: Fields = { ...settingsSpec.defaults };

const itemsOf = (raw: unknown): unknown[] => (Array.isArray(raw) ? raw : []);

const withMovesSchema = v.object({ save: v.object({ actions: v.array(v.unknown()) }) });

export const movesOf = (round: unknown): unknown[] =>
  v.is(withMovesSchema, round) ? round.save.actions : [];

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
 * Whether replacing a round would lose nothing: it was never touched, or is a finished free one.
 */
function isReplaceable(round: Fields): boolean {
  if (round.status !== 'playing') return isObject(round.origin) && round.origin.kind === 'free';
  return (
    movesOf(round).length === 0 && !round.helped && !(isObject(round.draft) && round.draft.text)
  );
}

/**
 * A round is replaced only by a later state of itself or, if it is replaceable, by one under way.
 */
const mergeRound: Merge = (here, there) => {
  const [mine, theirs] = [movesOf(here), movesOf(there)];
  if (here.id !== there.id) {
    return isReplaceable(here) && there.status === 'playing' && theirs.length > 0 ? there : here;
  }
  if (theirs.length <= mine.length) return here;
  const continues = JSON.stringify(theirs.slice(0, mine.length)) === JSON.stringify(mine);
  return continues ? { ...there, helped: here.helped === true || there.helped } : here;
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
  round: mergeRound,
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
 * What a key should hold after an import. Where nothing can be joined, this device's data stays.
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
    const merge =
      parsed?.type === 'records' ? recordsMerges.get(parsed.game) : parsed && MERGES[parsed.type];
    return merge && isObject(there) ? merge(isObject(here) ? here : {}, there) : here;
  };
}
