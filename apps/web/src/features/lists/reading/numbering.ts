import { said } from './cell.ts';
import { MAX_COLUMNS, type Row } from './reading.ts';

/** A number in front of a cell's text, or in a cell of its own just before. */
const NUMBER = /(?:^|[\t,;|]) ?\(?(\d{1,4})(?:[.)] ?|[.)]?[\t,;|] ?| )(?=\p{L})/gu;

/** The number of each cell in turn, if the rows are a numbered list set out in columns. */
export function numbersAcross(rows: readonly Row[]): number[] | undefined {
  if (rows.some(({ cells }) => cells.length > MAX_COLUMNS * 2)) return undefined;
  const byRow = rows.map(({ text }) =>
    [...text.matchAll(NUMBER)].map(([, number]) => Number(number)),
  );
  const numbers = byRow.flat();
  const countsOn = (row: Row, at: number): boolean => {
    const own = byRow[at] as number[];
    return (
      own.length === said(row).length &&
      own.every((number, column) => number > (byRow[at - 1]?.[column] ?? 0))
    );
  };
  const isEachOnce = new Set(numbers).size === numbers.length;
  return numbers.length > rows.length && isEachOnce && rows.every(countsOn) ? numbers : undefined;
}
