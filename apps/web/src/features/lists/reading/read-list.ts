import { MAX_ENTRIES, MAX_FILE_BYTES, MAX_NAME, type ListGame } from '../list.ts';
import { readEntry, splitBracket, tidy } from './cell.ts';
import { checkCandidates } from './check.ts';
import { candidatesOf, EVERY_CELL, likelyColumns, MAX_COLUMNS, type Table } from './columns.ts';
import { exportedList } from './exported.ts';
import { findHeader, judgeRows, type Verdict } from './headings.ts';
import { languageNamed, namesEntries } from './labels.ts';
import { exactLines, HTML, liftLabels, linesOf, plainLines } from './lines.ts';
import {
  SEPARATORS,
  type Candidate,
  type Chosen,
  type ListNotRead,
  type ListRead,
  type Question,
  type Row,
} from './reading.ts';
import { DELIMITERS, isTight, splitRows } from './rows.ts';
import { likelySeparators } from './separator.ts';

/** Past this, no amount of headings, duplicates and bad lines would leave a list within the limit. */
const MAX_CANDIDATES = MAX_ENTRIES * 4;
/** Room for the longest list of words, all on one line. */
const MAX_LINE_LENGTH = 100_000;

function withBracketAsClue(candidate: Candidate): Candidate {
  const [text, bracket] = splitBracket(candidate.text);
  if (!bracket) return candidate;
  return { ...candidate, text, clue: candidate.clue ? `${candidate.clue} (${bracket})` : bracket };
}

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
    if (at < (chosen.headings ?? 0)) return false;
    const isJudged = at < top ? chosen.headings === undefined : chosen.skipsSubheadings !== false;
    return !(isJudged && isHeading[at]);
  });
}

function titleOf({ body, cells }: Row): string | undefined {
  const title = readEntry(tidy(cells.length === 1 ? (cells[0] ?? '') : body)).replace(/:$/, '');
  const isLabel = !title.includes(' ') && namesEntries(title);
  return title && title.length <= MAX_NAME && !isLabel ? title : undefined;
}

/** Reads a list as a table. `given` overrules the defaults. It never throws. */
export function readList(text: string, game: ListGame, given: Chosen = {}): ListRead | ListNotRead {
  if (text.length > MAX_FILE_BYTES) return { ok: false, error: 'too-large' };
  const texts = linesOf(text);
  if (texts.filter(Boolean).length > MAX_CANDIDATES) return { ok: false, error: 'too-many' };
  if (texts.some((line) => line.length > MAX_LINE_LENGTH)) return { ok: false, error: 'long-line' };

  const delimiter = exportedList(text)?.delimiter;
  const own = delimiter && SEPARATORS.find((each) => DELIMITERS[each] === delimiter);
  const chosen: Chosen = own ? { exact: true, separator: own, headings: 1, ...given } : given;
  // Tags between tabs are a flashcard export's. Typed ones may be what the list is about.
  const { exact = false, stripsHtml = text.includes('\t') } = chosen;
  const isWords = game === 'word' && !exact;

  const plain = exact ? exactLines(texts) : plainLines(texts, stripsHtml);
  const lifted = isWords && chosen.skipsSubheadings !== false ? liftLabels(plain) : undefined;
  const separators = lifted ? (['comma', 'dash'] as const) : likelySeparators(plain, game);
  const separator = chosen.separator ?? separators[0];
  const lines = (separator === 'comma' && lifted) || plain;
  const tight = isTight(lines, separator);
  const rows = withoutBookkeeping(
    splitRows(lines, separator, { tight: tight && !exact, keepsBrackets: isWords }),
    text,
  );
  const cellCount = rows.reduce((sum, row) => sum + row.cells.length, 0);
  if (cellCount > MAX_ENTRIES * MAX_COLUMNS * 2) return { ok: false, error: 'too-many' };

  const isTable = separator in DELIMITERS;
  const labels = findHeader(rows, isTable);
  const verdicts = exact ? [] : judgeRows(rows, labels, game, isTable);
  const isKept = keptRows(rows, verdicts, chosen);
  const header = labels && !isKept[rows.indexOf(labels)] ? labels : undefined;
  const table: Table = {
    rows: rows.filter((_, at) => isKept[at]),
    header,
    game,
    separator,
    isTyped: (separator === 'comma' || separator === 'semicolon') && !tight,
  };
  const likely = lines === lifted ? ([EVERY_CELL] as const) : likelyColumns(table);
  const { entryColumn = likely[0].entryColumn, clueColumn = likely[0].clueColumn } = chosen;
  const columns = { entryColumn, clueColumn };
  // A released draft chose its columns to keep the brackets of a saved list.
  const { bracketsAreClues = chosen.headings === undefined || chosen.clueColumn === undefined } =
    chosen;

  const found = rows.map((row, at) => (isKept[at] ? candidatesOf(row, table, columns, exact) : []));
  if (found.flat().length > MAX_CANDIDATES) return { ok: false, error: 'too-many' };
  const read = rows.map((row, at) => ({
    ...row,
    isKept: isKept[at] as boolean,
    candidates: (found[at] ?? []).map((one) =>
      isWords && bracketsAreClues ? withBracketAsClue(one) : one,
    ),
  }));
  const checked = checkCandidates(
    read.flatMap(({ candidates }) => candidates),
    game,
  );
  if (checked.entries.length > MAX_ENTRIES) return { ok: false, error: 'too-many' };

  const answers = [...new Map(likely.map((each) => [JSON.stringify(each), each])).values()];
  const questions: (Question | false)[] = [
    separators.length > 1 && { kind: 'separator', answers: separators },
    answers.length > 1 && { kind: 'columns', answers },
    isWords &&
      found.flat().some((one) => splitBracket(one.text)[1]) && { kind: 'bracketsAreClues' },
    text.search(HTML) >= 0 && { kind: 'stripsHtml' },
    ...read.map(
      (row, at): Question | false => (verdicts[at] ?? 'sure') !== 'sure' && { kind: 'row', row },
    ),
  ];
  const titles = rows
    .slice(0, Math.max(0, isKept.indexOf(true)))
    .filter((row, at) => verdicts[at] && row !== labels);
  return {
    ok: true,
    ...checked,
    rows: read,
    reading: { ...columns, separator, bracketsAreClues, stripsHtml },
    questions: exact ? [] : questions.filter((question) => question !== false),
    title: titles.map(titleOf).find(Boolean),
    language: header && languageNamed(header.cells[Number(entryColumn)] ?? ''),
  };
}
