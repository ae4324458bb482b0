import { MAX_ENTRIES, MAX_FILE_BYTES, MAX_NAME, type ListGame } from '../list.ts';
import { readEntry, splitBracket, tidy, withBracketAsClue } from './cell.ts';
import { checkCandidates } from './check.ts';
import { candidatesOf, likelyColumns, MAX_COLUMNS } from './columns.ts';
import { exportedList } from './exported.ts';
import { findHeader, judgeRows, type Verdict } from './headings.ts';
import { languageNamed, namesEntries } from './labels.ts';
import { hasHtml, linesOf, plainLines, withoutHtml } from './lines.ts';
import type { Chosen, Columns, ListNotRead, ListRead, Question, Row } from './reading.ts';
import { isTyped, splitRows } from './rows.ts';
import { likelySeparators } from './separator.ts';

/** Past this, no amount of headings, duplicates and bad lines would leave a list within the limit. */
const MAX_CANDIDATES = MAX_ENTRIES * 4;
/** Room for the longest list of words, all on one line. */
const MAX_LINE_LENGTH = 100_000;
const TOO_MANY: ListNotRead = { ok: false, error: 'too-many' };

/** Empties the columns that an Anki export names as its own: its ids, decks and tags. */
function withoutBookkeeping(rows: Row[], text: string): Row[] {
  const own = new Set(Array.from(text.matchAll(/^#\w+ column:(\d+)/gm), ([, n]) => Number(n) - 1));
  return rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, at) => (own.has(at) ? '' : cell)),
  }));
}

/** Whether each row is kept: as the user said, or else by its verdict. */
function keptRows(rows: readonly Row[], verdicts: readonly Verdict[], chosen: Chosen): boolean[] {
  const [kept, leftOut] = [new Set(chosen.kept), new Set(chosen.leftOut)];
  const isHeading = verdicts.map((verdict) => verdict === 'sure' || verdict === 'likely');
  const top = isHeading.indexOf(false);
  return rows.map(({ text }, at) => {
    if (kept.has(text) || leftOut.has(text)) return kept.has(text);
    const isJudged = at < top ? chosen.headings === undefined : chosen.skipsSubheadings !== false;
    return at >= (chosen.headings ?? 0) && !(isJudged && isHeading[at]);
  });
}

function titleOf({ body, cells }: Row): string | undefined {
  const title = readEntry(tidy(cells.length === 1 ? (cells[0] ?? '') : body)).replace(/:$/, '');
  const isLabel = !title.includes(' ') && namesEntries(title);
  return title.length <= MAX_NAME && !isLabel ? title : undefined;
}

/** Reads a list as a table. `given` overrules the defaults. It never throws. */
export function readList(text: string, game: ListGame, given: Chosen = {}): ListRead | ListNotRead {
  if (text.length > MAX_FILE_BYTES) return { ok: false, error: 'too-large' };
  const chosen = { ...exportedList(text)?.chosen, ...given };
  // Tags between tabs are a flashcard export's. Typed ones may be what the list is about.
  const { exact = false, stripsHtml = text.includes('\t') } = chosen;
  const written = linesOf(stripsHtml && !exact && hasHtml(text) ? withoutHtml(text) : text);
  if (written.length > MAX_CANDIDATES) return TOO_MANY;
  if (written.some(({ body }) => body.length > MAX_LINE_LENGTH))
    return { ok: false, error: 'long-line' };

  const lines = exact ? written : plainLines(written);
  const separators = likelySeparators(lines, game);
  const { separator = separators[0] ?? 'none' } = chosen;
  const all = withoutBookkeeping(splitRows(lines, separator, exact), text);
  if (all.flatMap(({ cells }) => cells).length > MAX_ENTRIES * MAX_COLUMNS * 2) return TOO_MANY;

  const labels = findHeader(all);
  const verdicts = exact || all.length === 1 ? [] : judgeRows(all, labels, game);
  const isKept = keptRows(all, verdicts, chosen);
  const header = isKept[all.indexOf(labels as Row)] ? undefined : labels;
  const typed = (separator === 'comma' || separator === 'semicolon') && isTyped(lines);
  const table = { header, game, separator, exact, isTyped: typed };
  const likely = likelyColumns(all.filter((_, at) => isKept[at]).slice(0, 200), table);
  const usual = likely[0] as Columns;
  const { entryColumn = usual.entryColumn, clueColumn = usual.clueColumn } = chosen;
  // A released draft chose its columns to keep the brackets of a saved list.
  const { bracketsAreClues = chosen.headings === undefined || chosen.clueColumn === undefined } =
    chosen;
  const reading = { entryColumn, clueColumn, separator, bracketsAreClues, stripsHtml };

  const found = all.map((row, at) => (isKept[at] ? candidatesOf(row, table, reading) : []));
  if (found.flat().length > MAX_CANDIDATES) return TOO_MANY;
  const hasBrackets =
    game === 'word' && !exact && found.flat().some((one) => splitBracket(one.text)[1]);
  const read =
    hasBrackets && bracketsAreClues ? found.map((row) => row.map(withBracketAsClue)) : found;
  const rows = all.map((row, at) => ({ ...row, isKept: !!isKept[at], candidates: read[at] ?? [] }));
  const checked = checkCandidates(read.flat(), game);
  if (checked.entries.length > MAX_ENTRIES) return TOO_MANY;

  const answers = [...new Map(likely.map((each) => [JSON.stringify(each), each])).values()];
  const doubted = rows.filter((_, at) => verdicts[at] && verdicts[at] !== 'sure');
  const asked: (Question | false)[] = [
    separators.length > 1 && { kind: 'separator', answers: separators },
    answers.length > 1 && { kind: 'columns', answers },
    hasBrackets && { kind: 'bracketsAreClues' },
    hasHtml(text) && { kind: 'stripsHtml' },
    ...doubted.map((row) => ({ kind: 'row', row }) as const),
  ];
  const questions = exact ? [] : asked.filter((question) => question !== false);
  const top = all.slice(0, Math.max(0, isKept.indexOf(true)));
  const title = top
    .map((row, at) => (verdicts[at] && row !== labels ? titleOf(row) : ''))
    .find(Boolean);
  const language = languageNamed(header?.cells[Number(entryColumn)]);
  return { ok: true, ...checked, rows, reading, questions, title, language };
}
