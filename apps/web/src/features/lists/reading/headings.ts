import { languages } from '@parlour/core/language';
import type { ListGame } from '../list.ts';
import type { Line, Row, Separator } from './reading.ts';
import { hasLetter } from './tidy.ts';

// The labels below are all the words that the reader knows. In any other language, headings are
// found by their shape, or the user is asked.

/** Tests for a short cell that has one of some words, or its plural. */
function labelled(labels: string, maxWords: number): (cell: string) => boolean {
  const pattern = new RegExp(`(?:^|\\P{L})(?:${labels})(?:s|es|n)?(?![\\p{L}\\d])`, 'iu');
  return (cell) => cell.split(' ').length <= maxWords && pattern.test(cell);
}

const PROVERBS = 'proverbe?|saying|idiom|refr[aá]n|proverbio|dicton|sprichwort|sprichwörter';

export const namesProverbs = labelled(PROVERBS, 3);
export const namesEntries = labelled(
  `${PROVERBS}|word|term|spelling|vocabulary|front|phrase|palabra|mot|wort|wörter|vokabel|` +
    'begriff|parola|palavra|woord|słowo|слово',
  3,
);
const namesClues = labelled(
  'clue|hint|meaning|means|definition|translation|back|pista|significado|definición|traducción|' +
    'indice|sens|définition|traduction|hinweis|bedeutung|übersetzung|znaczenie|значение|перевод',
  5,
);
export const namesSection = labelled('week|unit|term|lesson|group|semana|semaine|woche', 4);

export const namesSentences = labelled(
  'sentence|example|frase|oración|ejemplo|exemple|satz|beispiel',
  3,
);

/** Marks a series such as "week 1", "Week1" or "1. Woche" as headings, though each looks like an entry. */
export function withWeeksAsHeadings(lines: Line[]): Line[] {
  const labels = lines.map(({ text }) => {
    const [, before, after] = /^(?:(\p{L}+) ?\d{1,3}|\d{1,3}\. (\p{L}+)):? *$/u.exec(text) ?? [];
    const label = before ?? after ?? '';
    return label && namesSection(label) ? label.toLowerCase() : '';
  });
  const label = labels.find(Boolean);
  const count = labels.filter((each) => each === label).length;
  if (count < 2 || count > lines.length / 2) return lines;
  return lines.map((line, at) =>
    labels[at] === label ? { ...line, body: line.text, isMarked: false, isHeading: true } : line,
  );
}

let languageNames: Map<string | undefined, string> | undefined;

/** The language that a cell names, in any language: "German", "Deutsch" or "alemán". */
export function languageNamed(cell = ''): string | undefined {
  languageNames ??= new Map(
    languages
      .map((locale) => new Intl.DisplayNames(locale, { type: 'language' }))
      .flatMap((names) => languages.map((tag) => [names.of(tag)?.toLowerCase(), tag] as const)),
  );
  return languageNames.get(cell.toLowerCase());
}

/** The columns that cells name as the entry's and as the clue's, or -1. */
export function namedColumns(cells: readonly string[]): [entry: number, clue: number] {
  const find = (test: (cell: string) => boolean, except = -1): number =>
    cells.some(test)
      ? cells.findIndex(test)
      : cells.findIndex((cell, at) => at !== except && languageNamed(cell));
  // Beside "Week" and "Word", "Term" is a part of the year.
  const hasTerms = cells.filter(namesSection).length > 1 && cells.filter(namesEntries).length > 1;
  const entry = find(
    (cell) => namesEntries(cell) && !namesClues(cell) && !(hasTerms && namesSection(cell)),
  );
  return [entry, find(namesClues, entry)];
}

/**
 * How sure the reader is that a row is a heading. `sure` and `likely` rows are left out, and
 * `possible` ones are kept. The user is asked about all but the `sure` ones.
 */
export type Verdict = 'sure' | 'likely' | 'possible' | undefined;

/** The label of a run of words, as in "Fruit: apple, pear". */
export const LABEL = /^\p{Lu}[^:,=\t]*: (?=[^\s,]+(?: [^\s,]+)?,[^:=\t]+$)/u;
/** "Week 2", "Year 3, week 2" or "Unit 1: Pets", in any language. */
export const NUMBERED = /^"?\p{L}+ \d{1,4}(?:$|[,:"\t]| [-–—])/u;

/** A worksheet's line for the pupil to fill in: "Name: ____", or "Name ____ Date ____". */
export const FORM_LINE = /^(?:(?:[^:=_.…\t]{1,20}:|\p{Lu}\p{L}+)\s*[_.…]{3}[_.…/\s]*){1,4}$/u;

const isCapital = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);
const hasClue = ({ cells }: Row): boolean => cells.filter(hasLetter).length > 1;
/** Labels are a word or two. Anything longer may as well be an entry and its clue. */
const isTerse = ({ cells }: Row): boolean => cells.every((cell) => cell.split(' ').length <= 2);

/** Whether a row has words above a column that has nothing but numbers. */
function labelsNumbers(row: Row, below: readonly Row[]): boolean {
  const isNumbers = (at: number): boolean =>
    below.length > 1 && below.every(({ cells }) => /^\d+$/.test(cells[at] ?? ''));
  return row.cells.some((cell, at) => hasLetter(cell) && isNumbers(at));
}

/** The first row of several cells, if it names its columns and nothing but titles stands above it. */
export function findHeader(rows: readonly Row[], separator: Separator): Row | undefined {
  const top = rows.slice(0, Math.min(5, rows.length - 1));
  const first = top.find((row) => hasClue(row) && !NUMBERED.test(row.body));
  if (!first) return undefined;
  const [entry, clue] = namedColumns(first.cells);
  // Lines such as "Word = it has a meaning" are seldom a table, and so seldom have a header.
  const isTable = separator !== 'equals' && separator !== 'dash';
  const isLabelled = clue >= 0 || first.cells.filter(Boolean).every(isCapital);
  const isHeader = isTable ? isLabelled || isTerse(first) : isLabelled && isTerse(first);
  const below = rows.slice(rows.indexOf(first) + 1);
  return (entry >= 0 && isHeader) || (isTerse(first) && labelsNumbers(first, below))
    ? first
    : undefined;
}

/** Judges each row by how it stands out from the others. */
export function judgeRows(
  rows: readonly Row[],
  header: Row | undefined,
  game: ListGame,
): Verdict[] {
  /** A trait that most rows share cannot be the sign of a heading, so its test is turned off. */
  const ifRare = (test: (row: Row) => unknown): typeof test =>
    rows.filter(test).length <= rows.length * 0.6 ? test : () => false;
  const endsInColon = ifRare(({ body }) => body.trimEnd().endsWith(':'));
  const isNumbered = ifRare(
    ({ body, isMarked }) => !isMarked && NUMBERED.test(body) && !LABEL.test(body),
  );
  const isShouted = ifRare(({ body }) => !/\p{Ll}/u.test(body) && /\p{Lu}{3}/u.test(body));
  const isSetApart = ifRare(({ afterBlank }) => afterBlank);
  const hasCapitals = ifRare(({ cells }) => cells.filter(hasLetter).every(isCapital));
  const lacksClue = ifRare((row) => !hasClue(row));
  /** "Week 1", "Week 2" and so on, one above each part of the list. */
  const isSeries = rows.filter(isNumbered).length > 1 && rows.slice(0, 3).some(isNumbered);
  const isForm = ifRare(({ body }) => FORM_LINE.test(body));
  const marked = rows.filter(({ isMarked }) => isMarked);
  const markedHaveClues = marked.filter(hasClue).length > marked.length / 2;
  const unmarkedHaveClues = rows.filter((row) => !row.isMarked && hasClue(row)).length > 1;
  /** Where the numbering only stops, no numbered row follows, or the rows go on as they were. */
  const headsMarked = (row: Row, at: number): boolean =>
    marked.length > 1 &&
    !(row.body.startsWith('\t') && marked[0]?.body.startsWith('\t')) &&
    rows.slice(at + 1, at + 5).some(({ isMarked }) => isMarked) &&
    !(hasClue(row) && (markedHaveClues ? at > 0 : unmarkedHaveClues));
  const headerAt = rows.indexOf(header as Row);
  const isNamed = !namedColumns(header?.cells ?? []).includes(-1);

  return rows.map((row, at): Verdict => {
    const [first = '', next] = [row.cells.find(hasLetter), rows[at + 1]];
    if (row.isHeading || endsInColon(row)) return 'sure';
    if (at <= headerAt || row.text === header?.text)
      return isCapital(row.body) && isNamed && isTerse(header as Row) ? 'sure' : 'likely';
    if (row.isPair) return undefined;
    // A lone bullet or dash among rows that have clues begins the second line of a clue.
    if (row.isMarked)
      return at > 0 && lacksClue(row) && !markedHaveClues && first.includes(' ')
        ? 'likely'
        : undefined;
    if (isForm(row)) return 'likely';
    if (isNumbered(row) || headsMarked(row, at))
      return at === 0 || (isNumbered(row) && isSeries) ? 'sure' : 'likely';
    if (at === 0 && hasClue(row) && !isTerse(row) && namesEntries(first)) return 'possible';
    const isPhrase = first.includes(' ');
    const isLabel = isPhrase
      ? namesSection(first)
      : at < 2 && row.afterBlank && namesEntries(first);
    if (isLabel && !hasClue(row)) return isCapital(first) ? 'likely' : 'possible';
    const opens = at === 0 && isCapital(first);
    if (opens && (isShouted(row) || (hasClue(row) && hasCapitals(row)))) return 'likely';
    if (opens && next && isSetApart(next))
      return game === 'word' || namesEntries(next.body) ? 'likely' : 'possible';
    // This is probably the second line of a long clue.
    if (lacksClue(row) && !isCapital(first) && first.split(' ').length > 3) return 'likely';
    const standsOut = row.afterBlank || (isPhrase && !hasClue(row));
    return (standsOut && hasCapitals(row)) || (opens && lacksClue(row)) ? 'possible' : undefined;
  });
}
