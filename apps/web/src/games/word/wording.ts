import type { WordView } from '@parlour/core/word';
import { plural } from '../../shell/plural.ts';

const capitals = (letters: readonly string[]): string => letters.join(', ').toUpperCase();
const guessesLeft = (view: WordView): string =>
  `${plural(view.guessesLeft, 'guess', 'guesses')} left.`;

export function wrongLetters({ tried, right }: WordView): string[] {
  return tried.filter((letter) => !right.includes(letter));
}

function misses(view: WordView): string {
  const wrong = capitals(wrongLetters(view));
  return wrong && `Not in the word: ${wrong}.`;
}

/** The tiles for a screen reader: "4 letters: blank, I, W, I". */
export function spell(letters: WordView['letters']): string {
  if (letters.length === 0) return 'Empty rack';
  const names = letters.map((char) => (char === ' ' ? 'space' : (char?.toUpperCase() ?? 'blank')));
  const size = plural(letters.filter((char) => char !== ' ').length, 'letter');
  return `${size}: ${letters.some(Boolean) ? names.join(', ') : 'all blank'}`;
}

/** What the latest guess found, or what to do if there has been none. */
export function progress({ mode, tried, right }: WordView): string {
  const latest = tried.at(-1);
  if (!latest) return mode === 'first-letter' ? 'Which letter is missing?' : 'Pick a letter.';
  if (mode === 'first-letter') return `You chose ${latest.toUpperCase()}.`;
  return `${latest.toUpperCase()} is ${right.includes(latest) ? 'in' : 'not in'} the word.`;
}

/** Empty when no hint is showing. */
export function describeHint(letters: readonly string[]): string {
  if (letters.length === 0) return '';
  return `Hint: ${letters.length > 1 ? 'it is one of' : 'try'} ${capitals(letters)}.`;
}

export interface Ending {
  readonly title: string;
  /** The words that lead up to `named`. */
  readonly lead: string;
  readonly named: string;
  readonly note: string;
}

export function ending(view: WordView): Ending {
  const { made } = view;
  const answer = view.answer ?? '';
  const note = view.mode === 'first-letter' ? progress(view) : misses(view) || 'No misses!';
  if (made === null) {
    return { title: 'Not this time.', lead: 'The word was', named: answer, note };
  }
  const title = 'Congratulations!';
  if (made === answer) return { title, lead: 'The word is', named: made, note };
  return { title, lead: 'You made', named: made, note: `We were thinking of ${answer}.` };
}

export function describeBoard(view: WordView): string {
  if (view.status !== 'playing') {
    const { title, lead, named, note } = ending(view);
    return `${title} ${lead} ${named}. ${note}`;
  }
  return [
    view.clue && `Clue: ${view.clue.replace(/[^.?!]$/, '$&.')}`,
    `${spell(view.letters)}.`,
    misses(view),
    view.mode !== 'first-letter' && guessesLeft(view),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a screen reader hears after a guess. */
export function describeGuess(view: WordView): string {
  if (view.status !== 'playing') return describeBoard(view);
  return `${progress(view)} ${wasRight(view) ? `${spell(view.letters)}.` : guessesLeft(view)}`;
}

export function wasRight({ tried, right }: WordView): boolean {
  return tried.at(-1) === right.at(-1);
}
