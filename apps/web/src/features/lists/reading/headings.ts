import type { ListGame } from '../list.ts';
import { said, wordCount } from './cell.ts';
import { languageNamed, namesClues, namesEntries, namesNotes, namesSection } from './labels.ts';
import type { Row } from './reading.ts';

/** A `sure` heading is left out. So is a `likely` one, and a `possible` one is kept; both are asked about. */
export type Verdict = 'sure' | 'likely' | 'possible' | undefined;

/** "Week 2", "Year 3, week 2" or "Unit 1: Pets", in any language. */
export const NUMBERED = /^"?\p{L}+ \d{1,4}(?:$|[,:"\t]| [-–—])/u;
const MAX_TITLE_ROWS = 5;

const isCapital = (text = ''): boolean => /^\p{Lu}/u.test(text);
const isLower = (text = ''): boolean => /^\p{Ll}/u.test(text);
const isShouted = (text = ''): boolean => /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);

/** Whether cells name their columns. Outside a table, both the entry's and the clue's must. */
export function isHeader(cells: readonly string[], isTable: boolean): boolean {
  const entry = cells.findIndex(namesEntries);
  const hasClue = cells.some((cell, at) => at !== entry && (namesClues(cell) || namesNotes(cell)));
  const label = cells[entry] ?? '';
  const isLabel = isTable && isCapital(label) && wordCount(label) === 1;
  if (cells.filter(Boolean).length < 2) return false;
  return (
    (entry >= 0 && (hasClue || isLabel)) || (isTable && cells.filter(languageNamed).length > 1)
  );
}

/** The header, if nothing but titles stands above it. */
export function findHeader(rows: readonly Row[], isTable: boolean): Row | undefined {
  const first = rows
    .slice(0, -1)
    .slice(0, MAX_TITLE_ROWS)
    .find((row) => row.cells.filter(Boolean).length > 1 && !NUMBERED.test(row.body));
  return first && isHeader(first.cells, isTable) ? first : undefined;
}

/** Judges each row by how it stands out from the others. */
export function judgeRows(
  rows: readonly Row[],
  header: Row | undefined,
  game: ListGame,
  isTable: boolean,
): Verdict[] {
  const share = (test: (row: Row) => boolean): number => rows.filter(test).length / rows.length;
  /** What most rows do marks no heading. */
  const ifRare = (test: (row: Row) => boolean): typeof test =>
    share(test) <= 0.6 ? test : () => false;
  const endsInColon = ifRare(({ body }) => body.trimEnd().endsWith(':'));
  const isNumbered = ifRare(({ body, marked }) => !marked && NUMBERED.test(body));
  const isSection = ifRare(
    ({ marked, cells: [cell = '', clue] }) =>
      game === 'word' &&
      !marked &&
      cell.includes(' ') &&
      namesSection(cell) &&
      (!clue || isCapital(cell)),
  );
  const isShouting = ifRare(({ body }) => isShouted(body));
  const isSetApart = ifRare(({ afterBlank }) => afterBlank);
  const areLower = game === 'word' && share((row) => isLower(said(row)[0])) >= 0.5;
  const haveClues = share((row) => said(row).length > 1) > 0.6;
  const haveMarkers = rows.filter(({ marked }) => marked).length > 1;
  const headerAt = header ? rows.indexOf(header) : -1;
  const isLabel = ({ cells: [cell = '', ...rest], marked, afterBlank }: Row): boolean =>
    afterBlank && !marked && rest.length === 0 && wordCount(cell) === 1 && namesEntries(cell);

  function judgeFirst(row: Row, second: Row): Verdict {
    const cells = said(row);
    const isNames =
      cells.length > 1 && cells.every((cell) => isCapital(cell) && wordCount(cell) <= 2);
    const standsOver = (column: number): boolean =>
      rows.slice(1).every((below) => isLower(below.cells[column]));
    if (isTable && isNames && row.cells.some((_, column) => standsOver(column))) return 'likely';
    if (isShouting(row) || (isLabel(second) && isCapital(second.body))) return 'likely';
    if (isSetApart(second) && isCapital(cells[0])) return game === 'word' ? 'likely' : 'possible';
    return haveClues && cells.length === 1 && isCapital(cells[0]) ? 'possible' : undefined;
  }

  return rows.map((row, at): Verdict => {
    const [first = '', ...others] = said(row);
    if (rows.length === 1) return undefined;
    if (row.isHeading || endsInColon(row) || (at !== headerAt && row.text === header?.text))
      return 'sure';
    if (at <= headerAt) return header?.cells.filter(Boolean).every(isLower) ? 'likely' : 'sure';
    if (isNumbered(row)) return at === 0 || namesSection(first) ? 'sure' : 'likely';
    const isOverMarkers =
      haveMarkers && !row.marked && rows.slice(at + 1, at + 3).some(({ marked }) => marked);
    if (isOverMarkers) return at === 0 && isCapital(first) ? 'sure' : 'likely';
    if (isSection(row)) return 'likely';
    if (at < 2 && isLabel(row)) {
      if (!isCapital(first)) return 'possible';
      return areLower || game === 'proverb' ? 'sure' : 'likely';
    }
    const opening = at === 0 && judgeFirst(row, rows[1] as Row);
    if (opening) return opening;
    // The second line of a long clue.
    if (game === 'word' && haveClues && others.length === 0 && wordCount(first) > 3)
      return 'likely';
    const standsOut = row.afterBlank || (wordCount(first) > 1 && others.length === 0);
    return areLower && !row.marked && isCapital(first) && standsOut ? 'possible' : undefined;
  });
}
