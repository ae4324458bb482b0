/** A longer word is broken, or its tiles would be too small to read on a phone. */
const LONGEST_WHOLE_WORD = 16;
/** A phone's rack holds about this many tiles across for each line that it holds down. */
const COLUMNS_PER_LINE = 2.8;

/** A run of places on one ledge of the rack. */
export interface Line {
  readonly start: number;
  readonly end: number;
  /** Whether its last word goes on in the next line. */
  readonly runsOn: boolean;
}

type Letters = readonly (string | null)[];

function wrap(letters: Letters, columns: number): Line[] {
  const lines: Line[] = [];
  for (let start = 0; start < letters.length;) {
    const limit = start + columns;
    const space = letters.lastIndexOf(' ', limit);
    const runsOn = limit < letters.length && space <= start;
    const end = runsOn ? limit : limit < letters.length ? space : letters.length;
    lines.push({ start, end, runsOn });
    start = runsOn ? end : end + 1;
  }
  return lines;
}

/**
 * Breaks a word or phrase into the lines that give the largest tiles on a phone. It measures
 * nothing, so the server and the browser agree; CSS then scales the tiles to the room there is.
 */
export function breakLines(letters: Letters): Line[] {
  const words = letters
    .map((letter) => (letter === ' ' ? ' ' : 'x'))
    .join('')
    .split(' ');
  const longest = Math.max(...words.map((word) => word.length));
  // Below eight across, tiles are at their largest already, and one line reads better than two.
  for (let columns = Math.max(8, Math.min(longest, LONGEST_WHOLE_WORD)); ; columns++) {
    const lines = wrap(letters, columns);
    if (lines.length * COLUMNS_PER_LINE <= columns) return lines;
  }
}
