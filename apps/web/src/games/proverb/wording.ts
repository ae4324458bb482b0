import type { ProverbCell, ProverbReason, ProverbView } from '@parlour/core/proverb';
import { plural } from '../../shell/plural.ts';

export const LAST_FLIP = 'You have no more letters to flip, please make your guess NOW!';

/** What to say of a refused move. A press on a cell that cannot flip needs no words. */
export const REFUSALS: Readonly<Partial<Record<string, string>>> = {
  'no-flips-left': 'No flips are left. It is time to guess.',
  'no-letters': 'Type some letters first. That cost you nothing.',
  'already-tried': 'You have already tried that. It cost you nothing.',
  'too-long': 'That is far too long. It cost you nothing.',
} satisfies Partial<Record<ProverbReason, string>>;

export const flipsLeft = (view: ProverbView): string => `${plural(view.flipsLeft, 'flip')} left.`;

const guessesLeft = (view: ProverbView): string =>
  `${plural(view.guessesLeft, 'guess', 'guesses')} left.`;

export const clueOf = ({ clue }: ProverbView): string => (clue ? `Clue: ${clue}. ` : '');

export const wrongGuess = (view: ProverbView): string =>
  `That guess is wrong. ${guessesLeft(view)}`;

export function verdict({ stars, gaveUp }: ProverbView): string {
  if (stars !== null) return `You are ${stars}-star guesser!`;
  return gaveUp ? 'That was a tricky one.' : 'Wrong again, but a good try.';
}

/** A shown cell's character, in capitals so that "a" is read as a letter and not as a word. */
export const letterOf = (cell: ProverbCell | undefined): string =>
  cell?.kind === 'shown' ? cell.char.toUpperCase() : 'blank';

export function wordsOf({ cells, runsOn }: ProverbView): ProverbCell[][] {
  const words: ProverbCell[][] = [];
  cells.forEach((cell, index) => {
    if (cell.kind === 'empty') return;
    const wordGoesOn = cells[index - 1]?.kind !== 'empty' && index % 50 > 0;
    const firstOfSecondRow =
      index >= 50 && cells.slice(50, index).every(({ kind }) => kind === 'empty');
    if (firstOfSecondRow ? runsOn : wordGoesOn) words.at(-1)?.push(cell);
    else words.push([cell]);
  });
  return words;
}

// Screen readers pass over most punctuation unless it is named.
const MARKS: Readonly<Record<string, string>> = {
  "'": 'apostrophe',
  '’': 'apostrophe',
  ',': 'comma',
  '.': 'full stop',
  '-': 'hyphen',
};

function spell(word: readonly ProverbCell[]): string {
  if (word.every(({ kind }) => kind === 'hidden')) return plural(word.length, 'blank');
  return word
    .map(letterOf)
    .map((char) => MARKS[char] ?? char)
    .join(', ');
}

export function describeBoard(view: ProverbView): string {
  if (view.answer !== null) return `The proverb was: ${view.answer}`;
  const words = wordsOf(view);
  return [
    `${clueOf(view)}${plural(words.length, 'word')}.`,
    ...words.map((word, at) => `Word ${at + 1}: ${spell(word)}.`),
    flipsLeft(view),
    guessesLeft(view),
  ].join(' ');
}
