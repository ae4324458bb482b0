import { MAX_ENTRIES, MAX_FILE_BYTES, MAX_NAME, type ListGame } from '../list.ts';
import { findCandidates } from './candidates.ts';
import { isFiller, readCell } from './cell.ts';
import { checkCandidates } from './check.ts';
import { findColumns } from './columns.ts';
import { countHeadings, headerOf, MAX_HEADINGS, soundsLikeTitle } from './headings.ts';
import { splitLines, withClearMarkers } from './lines.ts';
import { MAX_COLUMNS, type ListNotRead, type ListRead, type Reading, type Row } from './reading.ts';
import { splitRows } from './rows.ts';
import { findSeparator, hasProse } from './separator.ts';

/** Past this, no amount of headings, duplicates and bad lines would leave a list within the limit. */
const MAX_CANDIDATES = MAX_ENTRIES * 4;

/** Room for the longest list of words, all on one line. */
const MAX_LINE_LENGTH = 100_000;

/** Takes the label off a list that is all on one line: "Week 3: apple, pear, plum". */
function liftLabel(lines: string[], game: ListGame): string | undefined {
  const at = lines.findIndex(Boolean);
  const [, label, run] = /^([^,:"\t]{1,60}): ([^,]+,[^,]+,.+)$/.exec(lines[at] ?? '') ?? [];
  if (game !== 'word' || !label || !run) return undefined;
  if (!soundsLikeTitle(label, game) && !headerOf({ cells: [label] })) return undefined;
  lines[at] = run;
  return label;
}

function titleOf(headings: readonly Row[]): string | undefined {
  const row = headings.find((heading) => !headerOf(heading));
  const cells = row?.cells.filter((cell) => !isFiller(cell)) ?? [];
  const title = readCell(cells.join(' ')).replace(/^#+ |:$/g, '');
  return title.slice(0, MAX_NAME).trim() || undefined;
}

/**
 * Reads a list as people type, paste or save one. `chosen` overrules the reader's own choices.
 * It never throws.
 */
export function readList(
  text: string,
  game: ListGame,
  chosen: Partial<Reading> = {},
): ListRead | ListNotRead {
  if (text.length > MAX_FILE_BYTES) return { ok: false, error: 'too-large' };
  const plainLines = splitLines(text);
  if (plainLines.filter(Boolean).length > MAX_CANDIDATES) return { ok: false, error: 'too-many' };
  if (plainLines.some((line) => line.length > MAX_LINE_LENGTH))
    return { ok: false, error: 'long-line' };
  const lines = withClearMarkers(plainLines);
  const label = liftLabel(lines, game);

  const separator = chosen.separator ?? findSeparator(lines, game);
  const rows = splitRows(lines, separator, hasProse(lines, separator, game));
  const cellCount = rows.reduce((sum, row) => sum + row.cells.length, 0);
  if (cellCount > MAX_ENTRIES * MAX_COLUMNS * 2) return { ok: false, error: 'too-many' };

  const headings = chosen.headings ?? countHeadings(rows, game);
  const body = rows.slice(headings);
  const lastHeading = rows[headings - 1];
  const labelled = lastHeading && headerOf(lastHeading);
  // A lone "Words" over a run of them says nothing about columns.
  const header = labelled && labelled.width > 1 ? labelled : undefined;
  const { entryColumn, clueColumn } = header ?? findColumns(body, separator, game);
  const reading = { entryColumn, clueColumn, ...chosen, separator, headings };

  const candidates = findCandidates(body, reading, header, game);
  if (candidates.length > MAX_CANDIDATES) return { ok: false, error: 'too-many' };
  const checked = checkCandidates(candidates, game);
  if (checked.entries.length > MAX_ENTRIES) return { ok: false, error: 'too-many' };

  const title = label ?? titleOf(rows.slice(0, headings));
  return { ok: true, ...checked, reading, opening: rows.slice(0, MAX_HEADINGS + 1), title };
}
