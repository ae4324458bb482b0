import { clueProblem } from '@parlour/core';
import { PROBLEM_OF, type ListEntry, type ListGame } from '../list.ts';
import { namedColumns, namesSentences } from './headings.ts';
import type { Candidate, Columns, ListRead, Refusal, Row, Separator } from './reading.ts';
import { DELIMITERS } from './rows.ts';
import { hasLetter, readClue, readEntry, unguard, wordCount } from './tidy.ts';

/** Entries and clues are looked for in this many columns. */
export const MAX_COLUMNS = 30;
const EVERY_CELL: Columns = { entryColumn: 'all', clueColumn: null };
/** The word before the last entry of a line such as "cat, dog and hen". */
const AND = /(?:^| )(?:and|or|&|y|et|und) /;

export interface Table {
  readonly header: Row | undefined;
  readonly game: ListGame;
  readonly separator: Separator;
  /** Whether a person typed the commas, so that a clue may have some that are not in quotes. */
  readonly isTyped: boolean;
  readonly exact: boolean;
}

function pair(entryColumn: number, clueColumn: number | null = null): Columns {
  return { entryColumn, clueColumn };
}

/** The likeliest columns, and after them any others that are worth asking about. */
export function likelyColumns(rows: readonly Row[], table: Table): Columns[] {
  const { header, game, separator, isTyped } = table;
  if (separator === 'equals' || separator === 'dash') return [pair(0, 1)];
  const [named, namedClue] = namedColumns(header?.cells ?? []);
  const cellsIn = (at: number): string[] =>
    rows.map(({ cells }) => readClue(cells[at] ?? '')).filter(Boolean);
  const words = (at: number): number =>
    cellsIn(at).reduce((sum, cell) => sum + wordCount(cell), 0) / cellsIn(at).length;
  const filled = [...Array(MAX_COLUMNS).keys()].filter((at) => cellsIn(at).length > 0);
  const hasWords = (at: number): boolean => cellsIn(at).some(hasLetter);
  // A label such as "Proverb no." may stand above numbers.
  const isNamed = named >= 0 && (hasWords(named) || !filled.includes(named));
  if (isNamed && namedClue >= 0) return [pair(named, namedClue)];
  const entry = isNamed ? named : (filled.find(hasWords) ?? 0);
  const others = filled.filter((at) => at > entry);
  const sentences = header?.cells.findIndex(namesSentences) ?? -1;
  if (sentences >= 0 && sentences < entry) others.unshift(sentences);
  const worded = others.filter(hasWords);
  const [clue] = isTyped ? worded : [...worded].sort((a, b) => words(b) - words(a));
  const offered = others.slice(0, 3).map((at) => pair(entry, at));
  if (clue === undefined) return [pair(entry), ...offered];

  const answers = [pair(entry, clue), ...(isTyped ? [] : offered), pair(clue, entry)];
  if (header) return [...answers, pair(entry)];
  if (game === 'proverb') return answers;
  const isPairs = worded.length === 1 && cellsIn(clue).length >= rows.length / 2;
  const isWordier = words(clue) > words(entry) + 0.5 && (rows.length > 1 || clue === worded[0]);
  if (isPairs && isWordier && !isTyped) return [pair(entry, clue)];
  if (isWordier || (isPairs && rows.length > 1)) return [...answers, EVERY_CELL];
  return rows.length === 1 && !isPairs ? [EVERY_CELL] : [EVERY_CELL, ...answers];
}

/** The entries in a row, with their clues. */
export function candidatesOf(row: Row, table: Table, columns: Columns): Candidate[] {
  const { line, cells } = row;
  // A line that was typed below a table has no cells in the table's columns.
  const isAlone = cells.length === 1 && columns.entryColumn !== 'all' && columns.clueColumn !== 0;
  const { entryColumn, clueColumn } = row.isPair || isAlone ? pair(0, 1) : columns;
  const { header, game, separator, isTyped, exact } = table;
  if (entryColumn === 'all') {
    const [run, last = ''] = [cells.slice(0, -1), cells.at(-1)];
    const isSentence =
      isTyped && run.length > 0 && !row.text.endsWith('"') && !AND.test(run.join());
    run.push(...(isSentence ? last.replace(/^([^.]+)\.$/, '$1').split(AND) : [last]));
    return run
      .map((cell) => ({ line, text: readEntry(cell), clue: '' }))
      .filter(({ text }) => text);
  }
  // The last column takes the rest of the line, whose commas were not in quotes.
  const width = header?.cells.length ?? (isTyped ? 2 : Infinity);
  const end = clueColumn === width - 1 && separator !== 'tab' ? undefined : (clueColumn ?? -1) + 1;
  const parts = clueColumn === null ? [] : cells.slice(clueColumn, end).filter(Boolean);
  const text = (exact ? unguard : readEntry)(cells[entryColumn] ?? '');
  const clue = (exact ? unguard : readClue)(parts.join(`${DELIMITERS[separator] ?? ''} `));
  const overflows = game === 'proverb' && header !== undefined && isTyped && cells.length > width;
  return text || clue ? [{ line, text, clue, overflows }] : [];
}

/** A character that was lost, or UTF-8 that some program took for Windows-1252: "cafÃ©". */
const GARBLED = /\ufffd|[ÃÂ][\u00a1-\u00bf]|â€/;
const SPREADSHEET_ERROR = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|ERROR)!|NAME\?)$/;

function reasonToRefuse(
  { text, clue, overflows }: Candidate,
  game: ListGame,
): Refusal['reason'] | null {
  if (overflows) return 'extra-parts';
  if (GARBLED.test(text) || GARBLED.test(clue)) return 'garbled';
  if (SPREADSHEET_ERROR.test(text)) return 'spreadsheet-error';
  // Whether an entry can be played does not depend on its language, so any language will do.
  const problem = PROBLEM_OF[game](text, 'en');
  if (problem || !clue) return problem;
  const clueError = clueProblem(clue);
  return clueError && (clueError === 'too-long' ? 'clue-too-long' : 'bad-clue');
}

/** Keeps the first of each entry that can be won, and says why each of the others was left out. */
export function checkCandidates(
  candidates: readonly Candidate[],
  game: ListGame,
): Pick<ListRead, 'entries' | 'lines' | 'refusals'> {
  const entries: ListEntry[] = [];
  const refusals: Refusal[] = [];
  const firstLines = new Map<string, number>();

  for (const candidate of candidates) {
    const { line, text, clue } = candidate;
    const reason = reasonToRefuse(candidate, game);
    const key = text.toLowerCase().replaceAll('’', "'");
    const firstLine = firstLines.get(key);
    if (reason) {
      refusals.push({ line, text: text || clue, reason });
    } else if (firstLine) {
      refusals.push({ line, text, reason: 'duplicate', firstLine });
    } else {
      firstLines.set(key, line);
      entries.push(clue ? { text, clue } : { text });
    }
  }
  return { entries, lines: [...firstLines.values()], refusals };
}
