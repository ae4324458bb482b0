import { lowerCase } from '../../alphabet.ts';
import { characters, tidy } from '../../letters.ts';
import { starterWords } from '../deal.ts';
import { aroundFirstLetter, keysOf } from '../keys.ts';
import { unfound, word } from '../rules.ts';
import type { WordAction, WordDeal, WordState } from '../types.ts';
import { likeliest } from './hint.ts';

/** One guess, beside what could be known just before it. */
export interface WordReviewStep {
  /** The key tried. */
  readonly letter: string;
  readonly right: boolean;
  /** The words of the list that still fitted, in lower case. The answer is always among them. */
  readonly fitting: readonly string[];
  /** In how many of those the letter tried was hidden. */
  readonly hits: number;
  /** The letter hidden in most of them: the one tried if none beat it, else the earliest. */
  readonly likeliest: string;
  /** In how many of them that letter was hidden. */
  readonly likeliestHits: number;
}

/** What the player would have seen, had this word been dealt. A missed letter in it would show. */
function puzzleOf(state: WordState, candidate: string): readonly (string | null)[] {
  const places = unfound({ ...state.deal, word: candidate }, state.tried);
  return characters(candidate).map((char, at) => (places.includes(at) ? null : char));
}

function hiddenKeys(state: WordState, candidate: string): string[] {
  const puzzle = puzzleOf(state, candidate);
  const hidden = characters(candidate).filter((_, at) => puzzle[at] === null);
  return [...new Set(hidden.map((char) => keysOf(char, state.deal.language)).join(''))];
}

/** The words that the round could be about, in lower case. */
function candidatesFor(deal: WordDeal, words: readonly string[]): string[] {
  const lower = (text: string): string => lowerCase(tidy(text), deal.language);
  const answer = lower(deal.word);
  const listed = [...words.map(lower), answer];
  if (deal.mode !== 'first-letter') return [...new Set(listed)];
  // The deal itself knows which words win, whatever list is given here.
  const [before, , after] = aroundFirstLetter(answer, deal.language);
  const winners = [answer, ...deal.alsoWins.map((first) => before + lower(first) + after)];
  return [...new Set([...listed.filter((entry) => winners.includes(entry)), ...winners])];
}

/**
 * Looks back at each guess of a round, as a player who knew the list of `words` would see it. As in
 * `deal`, the default list is `starterWords`.
 */
export function review(
  deal: WordDeal,
  actions: readonly WordAction[],
  words: readonly string[] = starterWords,
): WordReviewStep[] {
  const answer = lowerCase(deal.word, deal.language);
  let fitting = candidatesFor(deal, words);
  let state = word.start(deal);

  return actions.flatMap((action) => {
    const before = state;
    state = word.reduce(before, action);
    if (state === before) return [];

    const seen = JSON.stringify(puzzleOf(before, answer));
    fitting = fitting.filter((entry) => JSON.stringify(puzzleOf(before, entry)) === seen);
    const keys = fitting.flatMap((entry) => hiddenKeys(before, entry));
    const hitsOf = (letter: string): number => keys.filter((key) => key === letter).length;
    const letter = state.tried.at(-1) as string;
    const best = likeliest(keys, deal.language);
    return {
      letter,
      right: word.view(state).right.includes(letter),
      fitting,
      hits: hitsOf(letter),
      likeliest: hitsOf(best) > hitsOf(letter) ? best : letter,
      likeliestHits: hitsOf(best),
    };
  });
}
