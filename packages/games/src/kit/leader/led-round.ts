import { pick } from '@parlour/core';
import { keyFor } from '@parlour/core/language';

/** A word or proverb, as a leader shows it. */
export interface LedPuzzle {
  /** The character at each place of the board. */
  readonly chars: readonly string[];
  /** The places that start hidden. */
  readonly hidden: readonly number[];
  readonly language: string | null;
}

/** A round that a leader shows to a group. It has no rules to break, and is never saved. */
export interface LedRound<Puzzle extends LedPuzzle = LedPuzzle> {
  readonly seed: string;
  readonly puzzle: Puzzle;
  /** The places that are hidden now. */
  readonly hidden: readonly number[];
  readonly ending: 'got-it' | 'shown' | null;
}

export function end<Round extends LedRound>(round: Round, ending: 'got-it' | 'shown'): Round {
  return { ...round, hidden: [], ending };
}

/** Shows one more letter, wherever it is. Showing the last ends the round. */
export function revealMore<Round extends LedRound>(round: Round): Round {
  const { chars, language } = round.puzzle;
  const letterAt = (place: number): string | undefined =>
    keyFor(chars[place] ?? '', language) ?? chars[place]?.toLowerCase();
  const letter = letterAt(pick(round.seed, round.hidden.length, round.hidden));
  const hidden = round.hidden.filter((place) => letterAt(place) !== letter);
  return hidden.length > 0 ? { ...round, hidden } : end(round, 'shown');
}
