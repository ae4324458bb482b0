import { parseLanguage } from '@parlour/core/language';
import Papa from 'papaparse';
import { runAtOnce, type Steps } from '../../../platform/long-work.ts';
import { MAX_ENTRIES, MAX_FILE_BYTES, MAX_NAME, type List, type ListGame } from '../list.ts';
import { candidatesOf, checkCandidates, likelyColumns, MAX_COLUMNS } from './entries.ts';
import {
  findHeader,
  FORM_LINE,
  judgeRows,
  languageNamed,
  namesEntries,
  namesProverbs,
  withWeeksAsHeadings,
  type Verdict,
} from './headings.ts';
import {
  SEPARATORS,
  type Chosen,
  type Columns,
  type ListNotRead,
  type ListRead,
  type Question,
  type ReadRow,
  type Row,
} from './reading.ts';
import {
  commonMark,
  DELIMITERS,
  isTyped,
  likelySeparators,
  sideBySideWidth,
  splitRows,
  stacked,
} from './rows.ts';
import {
  hasHtml,
  hasLetter,
  linesOf,
  plainLines,
  readEntry,
  splitBracket,
  tidy,
  unguard,
  withBracketAsClue,
  withoutHtml,
} from './tidy.ts';

/**
 * The header of a list that Parlour exported. Version 1 has two columns, always in quotes. Version 2
 * has four, and may have lost its quotes or changed its delimiter by being saved from a spreadsheet.
 */
const EXPORT_HEADER =
  /^\ufeff?(?:"(Word|Proverb)"(,)"Clue"|"?(Word|Proverb)"?([,;\t])"?Clue"?\4"?List"?\4"?Language"?)[\r\n]/;

/** What Parlour's own CSV says of its list, or `undefined` for any other text. */
export function exportedList(
  text: string,
): (Pick<List, 'game' | 'name' | 'language'> & { chosen: Chosen }) | undefined {
  const [kind, delimiter] = EXPORT_HEADER.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (!delimiter) return undefined;
  // The row that has the name is the first, unless the sheet has been sorted.
  const { data } = Papa.parse<string[]>(text, { delimiter });
  const [, , name = '', tag] = data.slice(1).find((cells) => cells[2]) ?? [];
  const game = kind === 'Word' ? 'word' : 'proverb';
  const separator = SEPARATORS.find((each) => DELIMITERS[each] === delimiter);
  const chosen = { exact: true, separator, headings: 1 };
  return { game, name: unguard(name).slice(0, MAX_NAME), language: parseLanguage(tag), chosen };
}

/** The kind of list that a text's heading names, where its entries are long enough to bear it out. */
export function kindNamed(text: string): ListGame | undefined {
  const [heading = '', ...rest] = linesOf(text.slice(0, 2000)).map(({ body }) => body);
  const labels = heading.split(/[,;\t|]/).map((cell) => cell.trim());
  const haveSentences = rest.filter((body) =>
    /^[^=\t;]*\S \S+ \S/.test(body.replace(/^[\d\s.,;)]+/, '')),
  );
  if (heading.includes('=') || !labels.some(namesEntries)) return undefined;
  if (labels.some(namesProverbs))
    return haveSentences.length > rest.length / 2 ? 'proverb' : undefined;
  return haveSentences.length < rest.length / 2 ? 'word' : undefined;
}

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
    cells: row.cells.map((cell, at) =>
      own.has(at) && !row.isPair && row.cells.length > 1 ? '' : cell,
    ),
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
  return title.length <= MAX_NAME && !isLabel && !FORM_LINE.test(body) ? title : undefined;
}

/** For each column with words that reached no entry or clue: its label, or else its first such cell. */
function unusedCells(rows: readonly ReadRow[], header: Row | undefined): string[] {
  const unused = new Map<number, string>();
  for (const { cells, candidates, isKept } of rows) {
    const used = candidates.map(({ text, clue }) => `${text} ${clue}`).join(' ');
    const isUsed = (cell: string): boolean =>
      used.includes(unguard(cell)) || used.includes(splitBracket(readEntry(cell))[0]);
    cells.slice(0, MAX_COLUMNS).forEach((cell, at) => {
      if (isKept && !unused.has(at) && hasLetter(cell) && !isUsed(cell))
        unused.set(at, header?.cells[at] || cell);
    });
  }
  return [...unused.values()];
}

/** Reads a list as a table. `given` overrules the defaults. It never throws. */
export const readList = (text: string, game: ListGame, given?: Chosen): ListRead | ListNotRead =>
  runAtOnce(readListInSteps(text, game, given));

/** `readList`, for a caller who can wait while the page answers. */
export function* readListInSteps(
  text: string,
  game: ListGame,
  given: Chosen = {},
): Steps<ListRead | ListNotRead> {
  if (text.length > MAX_FILE_BYTES) return { ok: false, error: 'too-large' };
  const chosen = { ...exportedList(text)?.chosen, ...given };
  // Tags between tabs are a flashcard export's. Typed ones may be what the list is about.
  const { exact = false, stripsHtml = text.includes('\t') } = chosen;
  const written = linesOf(stripsHtml && !exact && hasHtml(text) ? withoutHtml(text) : text);
  if (written.length > MAX_CANDIDATES) return TOO_MANY;
  if (written.some(({ body }) => body.length > MAX_LINE_LENGTH))
    return { ok: false, error: 'long-line' };

  const lines = exact ? written : withWeeksAsHeadings(plainLines(written));
  yield 0.2;
  const separators = likelySeparators(lines, game);
  const { separator = separators[0] ?? 'none', mark = commonMark(lines) } = chosen;
  const split = withoutBookkeeping(splitRows(lines, { separator, mark, exact }), text);
  if (split.flatMap(({ cells }) => cells).length > MAX_ENTRIES * MAX_COLUMNS * 2) return TOO_MANY;
  yield 0.5;

  const wideHeader = findHeader(split, separator);
  const width = exact ? 0 : sideBySideWidth(split, wideHeader);
  const isRepeated = wideHeader?.cells
    .slice(width)
    .every((cell, at) => cell === wideHeader.cells[at]);
  const { sideBySide = isRepeated ?? true } = chosen;
  const all = width > 0 && sideBySide ? stacked(split, width) : split;
  const labels = findHeader(all, separator);
  const verdicts = exact || all.length === 1 ? [] : judgeRows(all, labels, game);
  const isKept = keptRows(all, verdicts, chosen);
  const header = isKept[all.indexOf(labels as Row)] ? undefined : labels;
  const typed = (separator === 'comma' || separator === 'semicolon') && isTyped(lines);
  const table = { header, game, separator, exact, isTyped: typed };
  const sample = all.filter((row, at) => isKept[at] && !row.isPair).slice(0, 200);
  const likely = likelyColumns(sample, table);
  const defaults = likely[0] as Columns;
  const { entryColumn = defaults.entryColumn, clueColumn = defaults.clueColumn } = chosen;
  // The first release kept the brackets in a saved list's words by setting both `headings` and
  // `clueColumn` in its draft, so such a draft must still keep them.
  const { bracketsAreClues = chosen.headings === undefined || chosen.clueColumn === undefined } =
    chosen;
  const reading = {
    entryColumn,
    clueColumn,
    separator,
    mark,
    sideBySide,
    bracketsAreClues,
    stripsHtml,
  };

  yield 0.6;
  const found = all.map((row, at) => (isKept[at] ? candidatesOf(row, table, reading) : []));
  if (found.flat().length > MAX_CANDIDATES) return TOO_MANY;
  const hasBrackets =
    game === 'word' && !exact && found.flat().some((one) => splitBracket(one.text)[1]);
  const read =
    hasBrackets && bracketsAreClues ? found.map((row) => row.map(withBracketAsClue)) : found;
  const rows = all.map((row, at) => ({ ...row, isKept: !!isKept[at], candidates: read[at] ?? [] }));
  yield 0.7;
  const checked = checkCandidates(read.flat(), game);
  if (checked.entries.length > MAX_ENTRIES) return TOO_MANY;

  const answers = [...new Map(likely.map((each) => [JSON.stringify(each), each])).values()];
  const doubted = rows.filter((_, at) => verdicts[at] && verdicts[at] !== 'sure');
  const asked: (Question | false)[] = [
    separators.length > 1 && { kind: 'separator', answers: separators },
    width > 0 && !isRepeated && { kind: 'sideBySide' },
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
  const language = languageNamed(header?.cells[Number(entryColumn)]) ?? languageNamed(title);
  const unused = exact || entryColumn === 'all' ? [] : unusedCells(rows, header);
  return { ok: true, ...checked, rows, reading, unused, questions, title, language };
}
