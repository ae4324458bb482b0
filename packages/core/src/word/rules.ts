import { directionOf } from '../alphabet.ts';
import { defineGame, type Game, type Status } from '../game.ts';
import { characters } from '../letters.ts';
import { isRecord } from '../parse.ts';
import { deal, parseDeal } from './deal.ts';
import { aroundFirstLetter, keyFor, keysFor, keysOf } from './keys.ts';
import type { WordDeal, WordMode, WordState, WordTypes, WordView } from './types.ts';

const GUESSES: Readonly<Record<WordMode, number>> = { 'first-letter': 1, classic: 4, relaxed: 8 };

/** The word that a key makes of a First letter puzzle, or `null` if it makes none. */
function wordMadeBy({ word, alsoWins, language }: WordDeal, key: string): string | null {
  const [before, first, after] = aroundFirstLetter(word, language);
  if (keysOf(first, language).includes(key)) return word;
  const other = alsoWins.find((char) => keysOf(char, language).includes(key));
  if (!other) return null;
  const isLower = first === first.toLowerCase();
  return before + (isLower ? other : other.toLocaleUpperCase(language ?? 'en')) + after;
}

/** For each character of the word, the keys that find it. */
function keysByPlace({ word, language }: WordDeal): string[] {
  return characters(word).map((char) => keysOf(char, language));
}

function isRight(dealt: WordDeal, key: string): boolean {
  if (dealt.mode === 'first-letter') return wordMadeBy(dealt, key) !== null;
  return keysByPlace(dealt).join('').includes(key);
}

/** The places in the word that the letters tried have not found. */
export function unfound(dealt: WordDeal, tried: readonly string[]): number[] {
  const places = keysByPlace(dealt);
  if (dealt.mode === 'first-letter') {
    return tried.some((key) => isRight(dealt, key)) ? [] : [places.findIndex(Boolean)];
  }
  return places.flatMap((keys, at) =>
    !keys || tried.some((key) => keys.includes(key)) ? [] : [at],
  );
}

function guessesLeft(dealt: WordDeal, tried: readonly string[]): number {
  const spent = tried.filter((key) => dealt.mode === 'first-letter' || !isRight(dealt, key));
  return (dealt.misses ?? GUESSES[dealt.mode]) - spent.length;
}

function statusAfter(dealt: WordDeal, tried: readonly string[]): Status {
  if (unfound(dealt, tried).length === 0) return 'won';
  return guessesLeft(dealt, tried) === 0 ? 'lost' : 'playing';
}

function view({ deal: dealt, status, tried }: WordState): WordView {
  const { word, mode, clue, language } = dealt;
  const playing = status === 'playing';
  const places = unfound(dealt, tried);
  return {
    status,
    mode,
    letters: characters(word).map((char, at) => (playing && places.includes(at) ? null : char)),
    language: language ?? null,
    direction: directionOf(word),
    keys: keysFor(word, language),
    tried,
    right: tried.filter((key) => isRight(dealt, key)),
    guessesLeft: guessesLeft(dealt, tried),
    guessesAllowed: guessesLeft(dealt, []),
    missed: playing ? [] : places,
    clue,
    answer: playing ? null : word,
    // Only a First letter deal has other winners.
    made: status === 'won' ? (wordMadeBy(dealt, tried[0] as string) ?? word) : null,
  };
}

/** The word puzzle: find a word's first letter in one guess, or the whole word letter by letter. */
export const word: Game<WordTypes> = /* @__PURE__ */ defineGame<WordTypes>({
  id: 'word',
  rules: 2,
  rulesOf: ({ language, misses }) => (language || misses ? 2 : 1),
  deal,
  start: (dealt) => ({ deal: dealt, status: 'playing', tried: [] }),
  isOver: (state) => state.status !== 'playing',
  refuse({ deal: dealt, tried }, { letter }) {
    const key = keyFor(letter, dealt.language) as string;
    if (!keysFor(dealt.word, dealt.language).includes(key)) return 'not-a-letter';
    return tried.includes(key) ? 'already-tried' : null;
  },
  apply({ deal: dealt, tried: earlier }, { letter }) {
    const tried = [...earlier, keyFor(letter, dealt.language) as string];
    return { deal: dealt, status: statusAfter(dealt, tried), tried };
  },
  view,
  parseDeal,
  parseAction: (raw) =>
    isRecord(raw) && raw.type === 'guess' && typeof raw.letter === 'string'
      ? { type: 'guess', letter: raw.letter }
      : undefined,
});
