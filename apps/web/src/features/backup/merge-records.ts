import { fieldsOf } from '@parlour/games/kit';

type Fields = ReturnType<typeof fieldsOf>;

/** Joins two devices' data under one key. Joining the same data again must change nothing. */
export type Merge = (here: Fields, there: Fields) => Fields;

/** A game whose records add up, as bests do, exports `merges` by key from its `backup.ts`. */
const gameMerges = new Map(
  Object.values(
    import.meta.glob<Record<string, Merge>>('../../games/*/backup.ts', {
      eager: true,
      import: 'merges',
    }),
  ).flatMap((merges) => Object.entries(merges)),
);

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
function isSpare(round: Fields): boolean {
  if (round.status !== 'playing') return fieldsOf(round.origin).kind === 'free';
  return movesOf(round).length === 0 && !round.helped && !fieldsOf(round.draft).text;
}

/** A round gives way only to itself played further or, if it is spare, to one under way. */
const mergeRound: Merge = (here, there) => {
  const [mine, theirs] = [movesOf(here), movesOf(there)];
  if (here.id !== there.id) {
    return isSpare(here) && there.status === 'playing' && theirs.length > 0 ? there : here;
  }
  if (theirs.length <= mine.length) return here;
  const continues = JSON.stringify(theirs.slice(0, mine.length)) === JSON.stringify(mine);
  return continues ? { ...there, helped: here.helped === true || there.helped } : here;
};

/** What a key should hold after an import. Where nothing can be joined, this device's data stays. */
export function mergeRecord(key: string, here: unknown, there: unknown): unknown {
  if (here === undefined) return there;
  const general = key.startsWith('round:') ? mergeRound : key.startsWith('played:') && mergePlayed;
  const merge = gameMerges.get(key) ?? general;
  return merge ? merge(fieldsOf(here), fieldsOf(there)) : here;
}
