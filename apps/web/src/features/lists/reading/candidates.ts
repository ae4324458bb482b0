import type { ListGame } from '../list.ts';
import { isBlank, withoutBlanks } from './blanks.ts';
import { isFiller, lastPair, readCell, readClue } from './cell.ts';
import type { Header } from './header.ts';
import { numbersAcross } from './numbering.ts';
import type { Reading, Row } from './reading.ts';
import { DELIMITERS } from './rows.ts';

/** What a row offers as an entry, before any check. */
export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly clue: string;
  /** The row has more cells than its header, and there is no telling which belong together. */
  readonly overflows?: boolean;
}

const filledWidth = ({ cells }: Row): number => cells.findLastIndex((cell) => cell.trim()) + 1;

/** A run of words may be written as a sentence: "apple, pear and plum." */
function withoutProse(texts: readonly string[], game: ListGame): string[] {
  const others = texts.slice(0, -1);
  const last = (texts.at(-1) ?? '').replace(/^([^.]+)\.$/, '$1');
  if (/^(?:and|or) /.test(last)) return [...others, last.replace(/^\S+ /, '')];
  // After "salt and pepper", "fish and chips" is one entry too.
  const pair = game === 'word' && !others.some(lastPair) ? lastPair(last) : undefined;
  return [...others, ...(pair ?? [last])];
}

function everyCell(body: readonly Row[], game: ListGame): Candidate[] {
  const numbers = numbersAcross(body);
  const candidates = body.flatMap(({ line, cells, text }) => {
    const texts = cells.filter((cell) => !isFiller(cell)).map(readCell);
    const isSentence = !numbers && texts.length > 1 && text.includes(', ') && !text.endsWith('"');
    return (isSentence ? withoutProse(texts, game) : texts).map((word) => ({
      line,
      text: withoutBlanks(word),
      clue: '',
    }));
  });
  if (!numbers) return candidates;
  return candidates
    .map((candidate, at) => ({ candidate, number: numbers[at] ?? Infinity }))
    .sort((one, other) => one.number - other.number)
    .map(({ candidate }) => candidate);
}

export function findCandidates(
  body: readonly Row[],
  { separator, entryColumn, clueColumn }: Reading,
  header: Header | undefined,
  game: ListGame,
): Candidate[] {
  if (entryColumn === 'all') return everyCell(body, game);
  const delimiter = separator === 'dash' ? '' : DELIMITERS[separator];
  const inSentences = [',', ';', '=', ' '].includes(delimiter);
  const isTable =
    body.length > 1 && body.every((row) => row.cells.length === body[0]?.cells.length);

  /** Whether the cells after a clue are the rest of it, cut apart by its own commas. */
  function clueRunsOn(row: Row, column: number): boolean {
    if (!inSentences || column < Number(entryColumn)) return false;
    if (header) return column === header.width - 1;
    return !isTable || delimiter === '=' || (row.cells[column + 1]?.startsWith(' ') ?? false);
  }

  return body.flatMap((row) => {
    const { line, cells } = row;
    const text = withoutBlanks(readCell(cells[entryColumn] ?? ''));
    const runsOn = clueColumn !== null && clueRunsOn(row, clueColumn);
    const clueCells =
      clueColumn === null
        ? []
        : cells.slice(clueColumn, runsOn ? filledWidth(row) : clueColumn + 1);
    const written = readClue(clueCells.join(delimiter));
    // A gap in a clue is part of it: "The ___ sat on the mat".
    const clue = isBlank(written) ? '' : written;
    if (!text && !clue && cells.every(isFiller)) return [];
    const isWider = inSentences && header !== undefined && filledWidth(row) > header.width;
    return { line, text, clue, overflows: isWider && (game === 'proverb' || !runsOn) };
  });
}
