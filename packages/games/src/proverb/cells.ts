import { capitals } from '@parlour/core/language';
import type { ProverbView } from '@parlour/core/proverb';

/** How many cells one row of the board has. */
const ROW = 50;

/** A shown cell's character, in capitals so that "a" is read as a letter and not as a word. */
export function letterAt({ cells, language }: ProverbView, index: number): string {
  const cell = cells[index];
  return cell?.kind === 'shown' ? capitals(cell.char, language) : '';
}

/** The indices of each word's cells. */
export function wordsOf({ cells, runsOn }: ProverbView): number[][] {
  const words: number[][] = [];
  cells.forEach((cell, index) => {
    if (cell.kind === 'empty') return;
    const word = words.at(-1);
    const previous = word?.at(-1) ?? index;
    const goesOn = previous < ROW && index >= ROW ? runsOn : previous === index - 1;
    if (word && goesOn) word.push(index);
    else words.push([index]);
  });
  return words;
}
