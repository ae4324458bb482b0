import { characters } from '../letters.ts';
import type { ProverbView } from './types.ts';

const ROW_LENGTH = 50;
export const CELL_COUNT = 100;

interface Board {
  /** A character for each cell, row by row; a space where the cell is unoccupied. */
  readonly chars: readonly string[];
  readonly runsOn: boolean;
}

/** Whether a character starts hidden: letters of any script, and digits. */
export function isLetter(char: string): boolean {
  // Unicode files one apostrophe, which some keyboards type, among the letters.
  return /^(?!\u02bc)[\p{L}\p{N}]/u.test(char);
}

function centred(row: readonly string[]): string[] {
  const margin = Math.floor((ROW_LENGTH - row.length) / 2);
  const cells = Array<string>(ROW_LENGTH).fill(' ');
  cells.splice(margin, row.length, ...row);
  return cells;
}

/** Sets a proverb out on two centred rows. Of two spaces equally near its middle, the first breaks. */
export function layOut(proverb: string): Board {
  const chars = characters(proverb);
  const longerRow = (space: number): number => Math.max(space, chars.length - 1 - space);
  const [space] = [...chars.keys()]
    .filter((index) => chars[index] === ' ' && longerRow(index) <= ROW_LENGTH)
    .sort((a, b) => longerRow(a) - longerRow(b));
  const top = chars.slice(0, space ?? ROW_LENGTH);
  const bottom = chars.slice(space === undefined ? ROW_LENGTH : space + 1);
  return {
    chars: [...centred(top), ...centred(bottom)],
    runsOn: space === undefined && bottom.length > 0,
  };
}

/** The indices of each word's cells. A word may run on from the first row into the second. */
export function proverbWords({ cells, runsOn }: Pick<ProverbView, 'cells' | 'runsOn'>): number[][] {
  const words: number[][] = [];
  cells.forEach((cell, index) => {
    if (cell.kind === 'empty') return;
    const word = words.at(-1);
    const previous = word?.at(-1) ?? index;
    const goesOn = previous < ROW_LENGTH && index >= ROW_LENGTH ? runsOn : previous === index - 1;
    if (word && goesOn) word.push(index);
    else words.push([index]);
  });
  return words;
}
