import { capitals } from '@parlour/core/language';
import type { ProverbView } from '@parlour/core/proverb';

/** A shown cell's character, in capitals so that "a" is read as a letter and not as a word. */
export function letterAt({ cells, language }: ProverbView, index: number): string {
  const cell = cells[index];
  return cell?.kind === 'shown' ? capitals(cell.char, language) : '';
}
