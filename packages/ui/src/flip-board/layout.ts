export const COLUMNS = 50;
/** The least room for a cell, gap included, in pixels: the smallest target that is fair to tap. */
const MIN_CELL = 24;
const MAX_CELL = 68;
/** A cell's height over its width: tall where there is room, and squatter where that gains width. */
const TALL = 1.4;
const SQUAT = 1.25;
/** The housing's rim, which cells keep clear of unless they would get too small. */
const RIM = 14;
/** The brass edge of that rim, which only a word that needs the room may cover. */
const EDGE = 5;

/** Where a cell is seen: its line, and its distance from the middle of the board, in cells. */
export interface Place {
  readonly line: number;
  readonly x: number;
  /** Its word goes on, on the next line. */
  readonly goesOn: boolean;
}

export interface Layout {
  /** By cell index. A cell with no place is dropped. */
  readonly places: ReadonlyMap<number, Place>;
  /** Sizes in pixels, when the cells flow. Without them the board is two rows of fifty. */
  readonly flow?: { readonly width: number; readonly height: number; readonly lines: number };
}

type Indexes = readonly number[];

/** The runs of occupied cells. A run ends with its row, unless the row was cut in mid-word. */
export function findWords(occupied: readonly boolean[], runsOn: boolean): Indexes[] {
  const words: number[][] = [];
  occupied.forEach((taken, index) => {
    if (!taken) return;
    const last = words.at(-1);
    const crossesRows = index >= COLUMNS && (last?.at(-1) ?? COLUMNS) < COLUMNS;
    if (last && (crossesRows ? runsOn : occupied[index - 1])) last.push(index);
    else words.push([index]);
  });
  return words;
}

/** Stands for a space that has no cell of its own: the one between two full rows. */
const NO_CELL = -1;

function wrap(words: readonly Indexes[], columns: number): number[][] {
  const lines: number[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && line.length + 1 + word.length <= columns) {
      const after = (line.at(-1) ?? 0) + 1;
      line.push(after === word[0] ? NO_CELL : after, ...word);
    } else {
      for (let at = 0; at < word.length; at += columns) lines.push(word.slice(at, at + columns));
    }
  }
  return lines;
}

function place(lines: readonly Indexes[], words: readonly Indexes[]): Layout['places'] {
  const midWord = new Set(words.flatMap((word) => word.slice(0, -1)));
  const places = new Map<number, Place>();
  lines.forEach((cells, line) =>
    cells.forEach((index, column) =>
      places.set(index, {
        line,
        x: column - cells.length / 2,
        goesOn: column === cells.length - 1 && midWord.has(index),
      }),
    ),
  );
  places.delete(NO_CELL);
  return places;
}

interface LayoutOptions {
  /** The root text size, in pixels. Cells grow with it. */
  readonly rem?: number;
  /** Cells always flow, and have no largest size. */
  readonly fill?: boolean;
}

/** Two rows of fifty where they fit, or else the wrapping that gives the largest cells. */
export function layOut(
  words: readonly Indexes[],
  width: number,
  height: number,
  { rem = 16, fill = false }: LayoutOptions = {},
): Layout {
  const scale = Math.max(1, rem / 16);
  if (width === 0 || (!fill && width >= COLUMNS * MIN_CELL * scale)) {
    const row = (first: number): Indexes => Array.from({ length: COLUMNS }, (_, at) => first + at);
    return { places: place([row(0), row(COLUMNS)], words) };
  }
  const longest = Math.max(1, ...words.map((word) => word.length));
  // Larger text makes cells larger, but never breaks a word that would have fitted.
  const least = Math.floor(
    Math.max(MIN_CELL, Math.min(MIN_CELL * scale, (width - 2 * EDGE) / longest)),
  );
  const largest = fill ? Infinity : MAX_CELL * scale;
  const fitting = (room: number): number => Math.max(1, Math.floor(room / least));
  const most = Math.min(fitting(width), Math.max(longest, fitting(width - 2 * EDGE)));
  const tall = height - 2 * RIM;
  let best = { lines: wrap(words, most), size: least };
  for (let columns = Math.min(longest, most); columns <= most; columns++) {
    const lines = wrap(words, columns);
    const size = Math.floor(
      Math.min(largest, (width - 2 * RIM) / columns, tall / lines.length / SQUAT),
    );
    // Of two wrappings with as many lines, the narrower comes first and is the better balanced.
    if (size > best.size || (size === best.size && lines.length < best.lines.length)) {
      best = { lines, size };
    }
  }
  const { lines, size } = best;
  return {
    places: place(lines, words),
    flow: {
      width: size,
      height: Math.floor(Math.max((least * 7) / 6, Math.min(size * TALL, tall / lines.length))),
      lines: lines.length,
    },
  };
}
