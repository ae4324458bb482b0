import { languages } from '@parlour/core/language';
import type { ListGame } from '../list.ts';
import type { Row } from './reading.ts';
import { hasLetter } from './tidy.ts';

// The labels below are all the words that the reader knows. In any other language, headings are
// found by their shape, or the user is asked.

/** Tests for a short cell that has one of some words, or its plural. */
function labelled(labels: string, maxWords: number): (cell: string) => boolean {
  const pattern = new RegExp(`(?:^|\\P{L})(?:${labels})(?:s|es|n)?(?![\\p{L}\\d])`, 'iu');
  return (cell) => cell.split(' ').length <= maxWords && pattern.test(cell);
}

export const namesEntries = labelled(
  'word|term|spelling|vocabulary|front|proverb|saying|phrase|idiom|palabra|refr[aá]n|mot|dicton|' +
    'wort|wörter|vokabel|begriff|sprichwort|sprichwörter|parola|palavra|woord|słowo|слово',
  3,
);
const namesClues = labelled(
  'clue|hint|meaning|means|definition|translation|back|pista|significado|definición|traducción|' +
    'indice|sens|définition|traduction|hinweis|bedeutung|übersetzung|znaczenie|значение|перевод',
  5,
);
const namesSection = labelled('week|unit|term|lesson|group|semana|semaine|woche', 4);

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
  const entry = find((cell) => namesEntries(cell) && !namesClues(cell));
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

const isCapital = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);
const hasClue = ({ cells }: Row): boolean => cells.filter(hasLetter).length > 1;

/** The first row of several cells, if it names its columns and nothing but titles stands above it. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, Math.min(5, rows.length - 1));
  const first = top.find((row) => hasClue(row) && !NUMBERED.test(row.body));
  const [entry, clue] = namedColumns(first?.cells ?? []);
  return entry >= 0 && (clue >= 0 || first?.cells.filter(Boolean).every(isCapital))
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
  const haveMarkers = rows.filter(({ isMarked }) => isMarked).length > 1;
  const headerAt = rows.indexOf(header as Row);
  const isNamed = !namedColumns(header?.cells ?? []).includes(-1);

  return rows.map((row, at): Verdict => {
    const [first = '', next] = [row.cells.find(hasLetter), rows[at + 1]];
    if (row.isHeading || endsInColon(row)) return 'sure';
    if (at <= headerAt || row.text === header?.text)
      return isCapital(row.body) && isNamed ? 'sure' : 'likely';
    if (row.isMarked) return undefined;
    if (isNumbered(row) || haveMarkers) return at === 0 ? 'sure' : 'likely';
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
