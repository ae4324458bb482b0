import { MAX_NAME, type ListEntry, type ListGame } from '../list.ts';
import { checkCandidates } from './entries.ts';
import { FORM_LINE, LABEL, namesEntries, namesSection, NUMBERED } from './headings.ts';
import type { Candidate, ListRead, ReadRow } from './reading.ts';
import { readEntry, tidy } from './tidy.ts';

/** One week of a term's file. */
export interface Section {
  readonly name: string;
  readonly entries: readonly ListEntry[];
}

type Named = readonly [name: string, candidates: readonly Candidate[]];

const wordsIn = ({ line }: ReadRow, cells: readonly string[]): Candidate[] =>
  cells.map((cell) => ({ line, text: readEntry(tidy(cell)), clue: '' })).filter(({ text }) => text);

/** A column to each week, under headings such as "Week 1" and "Week 2". Any other column is a part too. */
function byColumn(rows: readonly ReadRow[]): Named[] {
  function isHeadings({ cells }: ReadRow): boolean {
    const numbered = cells.filter((cell) => NUMBERED.test(cell));
    const labels = new Set(numbered.map((cell) => cell.split(' ')[0] ?? ''));
    const [label = ''] = labels;
    const isSeries = numbered.length > 1 && labels.size === 1;
    return isSeries && (numbered.length === cells.filter(Boolean).length || namesSection(label));
  }
  let headings: readonly string[] = [];
  return rows.flatMap((row): Named[] => {
    if (isHeadings(row)) headings = row.cells;
    return headings === row.cells
      ? []
      : row.cells.flatMap((cell, at) =>
          cell && headings[at] ? [[headings[at], wordsIn(row, [cell])] as const] : [],
        );
  });
}

/** A row to each week, with no header: "Week 1", and then its words. */
function byRow(rows: readonly ReadRow[]): Named[] {
  const split = rows.map((row) => ({ row, cells: row.body.split(/[,;\t]/) }));
  const isWeek = ({ cells: [first = '', second] }: (typeof split)[number]): boolean =>
    second !== undefined && /^\p{L}+ \d{1,3}$/u.test(first) && namesSection(first);
  const weeks = split.slice(Math.max(0, split.findIndex(isWeek)));
  if (!weeks.every(isWeek) || new Set(weeks.map(({ cells }) => cells[0])).size < weeks.length)
    return [];
  return weeks.map(({ row, cells: [name = '', ...words] }) => [name, wordsIn(row, words)]);
}

/** Columns that give each row's week, and perhaps its term or group. An empty cell means the one above. */
function byCell({ rows, reading }: ListRead, game: ListGame): Named[] {
  const labelsWeek = (cell: string, at: number): boolean =>
    at !== reading.entryColumn && !/\d/.test(cell) && namesSection(cell);
  const header = rows.find(
    ({ isKept, cells }) => !isKept && cells.length > 1 && cells.some(labelsWeek),
  );
  const labels = header?.cells ?? [];
  const weekColumns = [...labels.keys()].filter((at) => labelsWeek(labels[at] ?? '', at));
  // "Word 1", "Word 2" and so on.
  const isWordColumn = (_: string, at: number): boolean =>
    NUMBERED.test(labels[at] ?? '') && namesEntries(labels[at] ?? '');
  const kept = header ? rows.filter(({ isKept }) => isKept) : [];
  const isRun = ({ text, clue }: Candidate): boolean => !clue && text.includes(',');
  const hasRuns = game === 'word' && kept.every(({ candidates }) => candidates.some(isRun));
  let parts: string[] = [];
  return kept.map((row): Named => {
    parts = weekColumns.map((at, n) => {
      // A number that begins a line was taken for the line's own, so it is read from the text.
      const cell = row.cells[at] || (at === 0 && /^\d+/.exec(row.text)?.[0]) || '';
      const number = Number(cell.normalize('NFKC') || NaN);
      return Number.isFinite(number) ? `${labels[at]} ${number}` : cell || (parts[n] ?? '');
    });
    const name = parts.filter(Boolean).join(', ');
    if (labels.filter(isWordColumn).length > 1)
      return [name, wordsIn(row, row.cells.filter(isWordColumn))];
    return [
      name,
      hasRuns
        ? wordsIn(
            row,
            row.candidates.flatMap(({ text }) => text.split(',')),
          )
        : row.candidates,
    ];
  });
}

/** Headings between the entries, or before a run of them on one line. */
function byHeading(rows: readonly ReadRow[]): Named[] {
  // A heading straight above another is its term, as in "Autumn 2" and then "Week 1".
  let [term, name, isEmpty] = ['', '', false];
  const found = rows.flatMap((row): [term: string, ...Named][] => {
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
      return [[term, name, wordsIn(row, cells)]];
    }
    const heading = isKept ? LABEL.exec(body)?.[0] : cells.length === 1 ? cells[0] : body;
    const names =
      isHeading || NUMBERED.test(body) || namesSection(cells[0] ?? '') || cells.length === 1;
    if (
      heading &&
      names &&
      (isHeading || /^\P{Ll}/u.test(heading)) &&
      !row.isMarked &&
      !FORM_LINE.test(body) &&
      (!isKept || candidates.length > 1)
    ) {
      if (isEmpty) term = name;
      name = tidy(heading).replace(/[:,; ]+$/, '');
      isEmpty = true;
    }
    if (isKept) isEmpty = false;
    return isKept ? [[term, name, candidates]] : [];
  });
  const terms = new Map(found.map(([its, week]) => [week, its]));
  const isRepeated = found.some(([its, week]) => terms.get(week) !== its);
  return found.map(([its, week, candidates]) => [
    isRepeated && its ? `${its}, ${week}` : week,
    candidates,
  ]);
}

/** The parts that the first of the layouts to fit the text finds. */
function namedParts(read: ListRead, game: ListGame): Named[] {
  const layouts = [
    () => byColumn(read.rows),
    () => byCell(read, game),
    () => (game === 'word' ? byRow(read.rows) : []),
    () => byHeading(read.rows),
  ];
  for (const layout of layouts) {
    const named = layout();
    if (named.length > 0) return named;
  }
  return [];
}

/** A text's weeks or other headed parts, if it has several. A word may come again in a later one. */
export function sectionsOf(read: ListRead, game: ListGame): Section[] {
  const sections = new Map<string, Candidate[]>();
  for (const [name, candidates] of namedParts(read, game)) {
    if (!sections.has(name)) sections.set(name, []);
    sections.get(name)?.push(...candidates);
  }
  // Most lists are one part, whose entries have been checked already.
  if (sections.size < 2) return [];
  const filled = Array.from(sections, ([name, candidates]) => ({
    name: name.slice(0, MAX_NAME),
    entries: checkCandidates(candidates, game).entries,
  })).filter(({ entries }) => entries.length > 0);
  return filled.length > 1 ? filled : [];
}
