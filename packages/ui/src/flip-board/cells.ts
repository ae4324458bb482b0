/**
 * One cell of a {@link FlipBoard}. `typed` is a letter typed for it and not yet sent. A shown cell
 * marks one that differs by more than case and accents, unless `mismatch` says otherwise.
 */
export type FlipBoardCell =
  | { readonly kind: 'empty' | 'hidden'; readonly typed?: string | undefined }
  | {
      readonly kind: 'shown';
      readonly char: string;
      readonly typed?: string | undefined;
      readonly mismatch?: boolean | undefined;
    };

/** What there is to say of an occupied cell. Counts start at 1. */
export interface FlipBoardCellFacts {
  /** Its character, or `undefined` while it is hidden. */
  readonly char: string | undefined;
  /** Which word it is in. */
  readonly word: number;
  /** Its place in that word. */
  readonly place: number;
  /** That word's length. */
  readonly length: number;
  /** The letter typed for it, if there is one. */
  readonly typed?: string;
  /** Whether that letter disagrees with the character shown. */
  readonly mismatch?: boolean;
}

// Through capitals, so that the two forms of sigma, and of the Turkish i, are alike.
const bare = (letter: string): string =>
  letter.normalize('NFD').replaceAll(/\p{M}/gu, '').toUpperCase();

export function typedFacts(cell: FlipBoardCell): Pick<FlipBoardCellFacts, 'typed' | 'mismatch'> {
  const { typed } = cell;
  if (!typed || cell.kind === 'empty') return {};
  const mismatch = cell.kind === 'shown' && (cell.mismatch ?? bare(typed) !== bare(cell.char));
  return { typed, mismatch };
}

export function nameCell({
  char,
  word,
  place,
  length,
  typed,
  mismatch,
}: FlipBoardCellFacts): string {
  const name = `${char ?? 'Hidden letter'}, word ${word}, ${place} of ${length}`;
  if (mismatch) return `${name}, does not match the typed ${typed}`;
  return typed && char === undefined ? `${name}, typed ${typed}` : name;
}
