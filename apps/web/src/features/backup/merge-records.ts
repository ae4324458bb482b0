import { fieldsOf } from '@parlour/games/kit';
import { games, type Merge } from '../../catalog/games.ts';
import { parseKey } from '../../storage/keys.ts';
import { settingsSpec } from '../../storage/preferences.ts';

type Fields = ReturnType<typeof fieldsOf>;

const itemsOf = (raw: unknown): unknown[] => (Array.isArray(raw) ? raw : []);

export const movesOf = (round: unknown): unknown[] =>
  itemsOf(fieldsOf(fieldsOf(round).save).actions);

/** This device's entries stay last, since the latest one is what must not be dealt next. */
const mergePlayed: Merge = (here, there) => {
  const seen = new Set(itemsOf(here.played));
  const others = itemsOf(there.played).filter(
    (entry) => Number.isInteger(entry) && !seen.has(entry),
  );
  return { ...here, played: [...others, ...itemsOf(here.played)] };
};

/** Whether replacing a round would lose nothing: it was never touched, or is a finished free one. */
function isReplaceable(round: Fields): boolean {
  if (round.status !== 'playing') return fieldsOf(round.origin).kind === 'free';
  return movesOf(round).length === 0 && !round.helped && !fieldsOf(round.draft).text;
}

/** A round is replaced only by a later state of itself or, if it is replaceable, by one under way. */
const mergeRound: Merge = (here, there) => {
  const [mine, theirs] = [movesOf(here), movesOf(there)];
  if (here.id !== there.id) {
    return isReplaceable(here) && there.status === 'playing' && theirs.length > 0 ? there : here;
  }
  if (theirs.length <= mine.length) return here;
  const continues = JSON.stringify(theirs.slice(0, mine.length)) === JSON.stringify(mine);
  return continues ? { ...there, helped: here.helped === true || there.helped } : here;
};

/** A change to one field stores them all, so only those that are not at their default were chosen. */
function mergeChosen(here: Fields, there: Fields, isDefault: (name: string) => boolean): Fields {
  const taken = Object.entries(there).filter(([name]) => !(name in here) || isDefault(name));
  return { ...here, ...Object.fromEntries(taken) };
}

const MERGES: Readonly<Record<string, Merge>> = {
  round: mergeRound,
  played: mergePlayed,
  settings: (here, there) =>
    mergeChosen(here, there, (name) => here[name] === fieldsOf(settingsSpec.defaults)[name]),
  // Aids are switches. Only one is on at first.
  aids: (here, there) =>
    mergeChosen(here, there, (name) => {
      const atFirst = name === 'autoContinueForMedals';
      return here[name] === atFirst && there[name] === !atFirst;
    }),
};

/** What a key should hold after an import. Where nothing can be joined, this device's data stays. */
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
    return merge ? merge(fieldsOf(here), fieldsOf(there)) : here;
  };
}
