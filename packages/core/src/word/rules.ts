import { defineGame, type Game, type Status } from '../game.ts';
import { characters } from '../letters.ts';
import { isRecord } from '../parse.ts';
import { deal, parseDeal } from './deal.ts';
import { aroundFirstLetter, hasKey, keyFor } from './keys.ts';
import type { WordDeal, WordMode, WordState, WordTypes, WordView } from './types.ts';

const GUESSES: Readonly<Record<WordMode, number>> = { 'first-letter': 1, classic: 4, relaxed: 8 };

/** The word that a key makes of a First letter puzzle, or `null` if it makes none. */
function wordMadeBy({ word, alsoWins }: WordDeal, key: string): string | null {
  const [before, first, after] = aroundFirstLetter(word);
  if (keyFor(first) === key) return word;
  const other = alsoWins.find((char) => keyFor(char) === key);
  if (!other) return null;
  return before + (first === first.toLowerCase() ? other : other.toUpperCase()) + after;
}

function isRight(dealt: WordDeal, key: string): boolean {
  if (dealt.mode === 'first-letter') return wordMadeBy(dealt, key) !== null;
  return characters(dealt.word).map(keyFor).includes(key);
}

/** The places in the word that the letters tried have not found. */
function unfound(dealt: WordDeal, tried: readonly string[]): number[] {
  const chars = characters(dealt.word);
  if (dealt.mode === 'first-letter') {
    return tried.some((key) => isRight(dealt, key)) ? [] : [chars.findIndex(hasKey)];
  }
  return chars.map(keyFor).flatMap((key, at) => (key === null || tried.includes(key) ? [] : [at]));
}

function guessesLeft(dealt: WordDeal, tried: readonly string[]): number {
  const spent = dealt.mode === 'first-letter' ? tried : tried.filter((key) => !isRight(dealt, key));
  return GUESSES[dealt.mode] - spent.length;
}

function statusAfter(dealt: WordDeal, tried: readonly string[]): Status {
  if (unfound(dealt, tried).length === 0) return 'won';
  return guessesLeft(dealt, tried) === 0 ? 'lost' : 'playing';
}

function view({ deal: dealt, status, tried }: WordState): WordView {
  const { word, mode, clue } = dealt;
  const playing = status === 'playing';
  const places = unfound(dealt, tried);
  const winner = (): string | null =>
    mode === 'first-letter' ? wordMadeBy(dealt, tried[0] as string) : word;
  return {
    status,
    mode,
    letters: characters(word).map((char, at) => (playing && places.includes(at) ? null : char)),
    tried,
    right: tried.filter((key) => isRight(dealt, key)),
    guessesLeft: guessesLeft(dealt, tried),
    guessesAllowed: GUESSES[mode],
    missed: playing ? [] : places,
    clue,
    answer: playing ? null : word,
    made: status === 'won' ? winner() : null,
  };
}

/** The word puzzle: find a word's first letter in one guess, or the whole word letter by letter. */
export const word: Game<WordTypes> = /* @__PURE__ */ defineGame<WordTypes>({
  id: 'word',
  rules: 1,
  deal,
  start: (dealt) => ({ deal: dealt, status: 'playing', tried: [] }),
  isOver: (state) => state.status !== 'playing',
  refuse(state, { letter }) {
    const key = keyFor(letter);
    if (key === null) return 'not-a-letter';
    return state.tried.includes(key) ? 'already-tried' : null;
  },
  apply(state, { letter }) {
    const tried = [...state.tried, keyFor(letter) as string];
    return { deal: state.deal, status: statusAfter(state.deal, tried), tried };
  },
  view,
  parseDeal,
  parseAction: (raw) =>
    isRecord(raw) && raw.type === 'guess' && typeof raw.letter === 'string'
      ? { type: 'guess', letter: raw.letter }
      : undefined,
});
