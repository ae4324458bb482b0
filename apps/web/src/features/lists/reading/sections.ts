import { MAX_NAME, type ListEntry, type ListGame } from '../list.ts';
import { checkCandidates } from './entries.ts';
import { FORM_LINE, LABEL, namesSection, NUMBERED } from './headings.ts';
import type { Candidate, ListRead, ReadRow } from './reading.ts';
import { readEntry, tidy } from './tidy.ts';

/** One week of a term's file. */
export interface Section {
  readonly name: string;
  readonly entries: readonly ListEntry[];
}

type Named = readonly [name: string, candidates: readonly Candidate[]];

/** A column to each week, under headings such as "Week 1" and "Week 2". */
function byColumn(rows: readonly ReadRow[]): Named[] {
  const isHeadings = ({ cells }: ReadRow): boolean =>
    cells.filter(Boolean).length > 1 &&
    cells.every((cell) => !cell || NUMBERED.test(cell)) &&
    new Set(cells.filter(Boolean).map((cell) => cell.split(' ')[0])).size === 1;
  let headings: readonly string[] = [];
  return rows.flatMap((row): Named[] => {
    if (isHeadings(row)) headings = row.cells;
    return headings === row.cells
      ? []
      : row.cells.flatMap((cell, at) =>
          cell && headings[at]
            ? [[headings[at], [{ line: row.line, text: readEntry(cell), clue: '' }]] as const]
            : [],
        );
  });
}

/** A column that gives each row's week. An empty cell means the week above. */
function byCell({ rows, reading }: ListRead): Named[] {
  const labelsWeek = (cell: string, at: number): boolean =>
    at !== reading.entryColumn && !/\d/.test(cell) && namesSection(cell);
  const header = rows.find(
    ({ isKept, cells }) => !isKept && cells.length > 1 && cells.some(labelsWeek),
  );
  const at = header?.cells.findIndex(labelsWeek) ?? -1;
  let name = '';
  return rows.flatMap((row): Named[] => {
    if (!header || !row.isKept) return [];
    // A number that begins a line was taken for the line's own, so it is read from the text.
    const cell = row.cells[at] || (at === 0 && /^\d+/.exec(row.text)?.[0]) || '';
    name = /^\d+$/.test(cell) ? `${header.cells[at]} ${cell}` : cell || name;
    return [[name, row.candidates]];
  });
}

/** Headings between the entries, or before a run of them on one line. */
function byHeading(rows: readonly ReadRow[]): Named[] {
  let name = '';
  return rows.flatMap((row): Named[] => {
    const { body, cells, isKept, isHeading, candidates } = row;
    // "Week 1: oar, keel" is a run of words, even where it could be a word and its clue.
    const label = isKept && NUMBERED.test(body) ? LABEL.exec(body)?.[0] : undefined;
    if (
      label &&
      candidates.length === 1 &&
      cells.length === 2 &&
      !cells[0]?.startsWith(label.slice(0, -2))
    ) {
      name = label.replace(/: $/, '');
      return [[name, cells.map((cell) => ({ line: row.line, text: readEntry(cell), clue: '' }))]];
    }
    const heading = isKept ? LABEL.exec(body)?.[0] : cells.length === 1 ? cells[0] : body;
    const names =
      isHeading || NUMBERED.test(body) || namesSection(cells[0] ?? '') || cells.length === 1;
    if (
      heading &&
      names &&
      /^\P{Ll}/u.test(heading) &&
      !row.isMarked &&
      !FORM_LINE.test(body) &&
      (!isKept || candidates.length > 1)
    )
      name = tidy(heading).replace(/[:,;]+$/, '');
    return isKept ? [[name, candidates]] : [];
  });
}

/** A text's weeks or other headed parts, if it has several. A word may come again in a later one. */
export function sectionsOf(read: ListRead, game: ListGame): Section[] {
  const named =
    [byColumn(read.rows), byCell(read), byHeading(read.rows)].find((each) => each.length > 0) ?? [];
  const sections = new Map<string, Candidate[]>();
  for (const [name, candidates] of named) {
    if (!sections.has(name)) sections.set(name, []);
    sections.get(name)?.push(...candidates);
  }
  const filled = Array.from(sections, ([name, candidates]) => ({
    name: name.slice(0, MAX_NAME),
    entries: checkCandidates(candidates, game).entries,
  })).filter(({ entries }) => entries.length > 0);
  return filled.length > 1 ? filled : [];
}
