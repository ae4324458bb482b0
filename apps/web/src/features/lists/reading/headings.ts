import type { ListGame } from '../list.ts';
import { hasLetter } from './cell.ts';
import { namedColumns, namesEntries, namesSection } from './labels.ts';
import type { Row } from './reading.ts';
import { LABEL } from './rows.ts';

/** A `sure` heading is left out. So is a `likely` one, and a `possible` one is kept; both are asked about. */
export type Verdict = 'sure' | 'likely' | 'possible' | undefined;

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
  /** What most rows do marks no heading. */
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
    // The second line of a long clue.
    if (lacksClue(row) && !isCapital(first) && first.split(' ').length > 3) return 'likely';
    const standsOut = row.afterBlank || (isPhrase && !hasClue(row));
    return (standsOut && hasCapitals(row)) || (opens && lacksClue(row)) ? 'possible' : undefined;
  });
}
