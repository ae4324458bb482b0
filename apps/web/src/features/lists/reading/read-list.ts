import { MAX_ENTRIES, MAX_FILE_BYTES, type ListGame } from '../list.ts';
import { shield, splitBracket, unshield, withBracketAsClue, withoutBrackets } from './brackets.ts';
import { findCandidates } from './candidates.ts';
import { checkCandidates } from './check.ts';
import { columnsUnder, doubtfulColumns, EVERY_CELL, findColumns } from './columns.ts';
import { headerOf } from './header.ts';
import { countHeadings, MAX_HEADINGS } from './headings.ts';
import { splitLines, withClearMarkers, withSingleTabs } from './lines.ts';
import { isNumberedPart } from './parts.ts';
import { MAX_COLUMNS, type ListNotRead, type ListRead, type Reading, type Row } from './reading.ts';
import { isExported, splitRows } from './rows.ts';
import { findSeparator, hasProse } from './separator.ts';
import { findSubheadings, liftLabels } from './subheadings.ts';
import { asWritten, titleOf } from './title.ts';

/** Past this, no amount of headings, duplicates and bad lines would leave a list within the limit. */
const MAX_CANDIDATES = MAX_ENTRIES * 4;

/** Room for the longest list of words, all on one line. */
const MAX_LINE_LENGTH = 100_000;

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
  const tidied = withSingleTabs(withClearMarkers(plainLines));
  // A saved list is edited with equals signs, which must part it wherever its brackets fall.
  const lines = game === 'word' && chosen.separator !== 'equals' ? tidied.map(shield) : tidied;
  const { skipsSubheadings = true } = chosen;
  const mayHaveRuns = game === 'word' && (chosen.separator ?? 'comma') === 'comma';
  const labels = skipsSubheadings && mayHaveRuns ? liftLabels(lines).map(unshield) : [];

  const separator = chosen.separator ?? findSeparator(lines, game);
  const rows = splitRows(lines, separator, hasProse(lines, separator, game)).map((row) => ({
    ...row,
    text: unshield(row.text),
    cells: row.cells.map(unshield),
  }));
  const cellCount = rows.reduce((sum, row) => sum + row.cells.length, 0);
  if (cellCount > MAX_ENTRIES * MAX_COLUMNS * 2) return { ok: false, error: 'too-many' };

  const bare = game === 'word' ? rows.map(withoutBrackets) : rows;
  const foundHeadings = countHeadings(bare, game);
  const headings = chosen.headings ?? foundHeadings;
  const [top, rest] = [rows.slice(0, headings), rows.slice(headings)];
  const parts = skipsSubheadings ? findSubheadings(bare.slice(headings), top, game) : [];
  const skipped = new Set(parts.map(({ line }) => line));
  const isListed = ({ line }: Row): boolean => !skipped.has(line);
  const body = rest.filter(isListed);
  const lastHeading = top.findLast((row) => !isNumberedPart(row.text));
  const labelled = lastHeading && headerOf(lastHeading);
  // A lone "Words" over a run of them says nothing about columns.
  const header = labelled && labelled.width > 1 ? labelled : undefined;
  const found = header
    ? columnsUnder(header, body)
    : findColumns(bare.slice(headings).filter(isListed), separator, game);
  const columns = labels.length > 0 ? EVERY_CELL : found;
  // An export, or a saved list being edited, has already had its words told from its clues.
  const isSettled =
    typeof chosen.clueColumn === 'number' || (header !== undefined && rows.every(isExported));
  const bracketsAreClues = game === 'word' && (chosen.bracketsAreClues ?? !isSettled);
  const reading = {
    ...columns,
    ...chosen,
    separator,
    headings,
    skipsSubheadings,
    bracketsAreClues,
  };

  const candidates = findCandidates(body, reading, header, game);
  if (candidates.length > MAX_CANDIDATES) return { ok: false, error: 'too-many' };
  const checked = checkCandidates(
    bracketsAreClues ? candidates.map(withBracketAsClue) : candidates,
    game,
  );
  if (checked.entries.length > MAX_ENTRIES) return { ok: false, error: 'too-many' };

  // Lines that the user skipped may be entries. One alone, with a capital, is a title that was missed.
  const isMissedTitle = top.length === 1 && /^\p{Lu}/u.test(top[0]?.text ?? '');
  const title =
    titleOf(isMissedTitle ? top : top.slice(0, foundHeadings)) ??
    (labels.length === 1 ? labels[0]?.trim() : undefined);
  const subheadings = [...labels, ...rest.filter((row) => !isListed(row)).map(asWritten)];
  return {
    ok: true,
    ...checked,
    reading,
    brackets: game === 'word' ? candidates.filter((one) => splitBracket(one.text)).length : 0,
    doubtfulColumns: header ? undefined : doubtfulColumns(body, columns, separator, game),
    opening: rows.slice(0, MAX_HEADINGS + 1),
    subheadings,
    title,
  };
}
