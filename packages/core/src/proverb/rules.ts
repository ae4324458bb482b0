import { chooseLanguage, directionOf, parseLanguage } from '../alphabet.ts';
import {
  MAX_CODE_UNITS,
  chooseClue,
  chooseEntries,
  entryProblem,
  type LanguageEntryProblem,
} from '../entries.ts';
import { defineGame, type Game } from '../game.ts';
import { characters } from '../letters.ts';
import { attempt, checkOptions, chooseOption, isIntegerIn, isRecord } from '../parse.ts';
import { pick } from '../random.ts';
import { CELL_COUNT, isLetter, layOut } from './board.ts';
import { fits, isSame } from './guess.ts';
import { standardProverbs } from './standard.ts';
import type {
  ProverbCell,
  ProverbDeal,
  ProverbOptions,
  ProverbReason,
  ProverbState,
  ProverbTypes,
  ProverbView,
} from './types.ts';

const GUESSES = 3;

/** `null` if the text can be dealt as a proverb, in a language if one is given, else why not. */
export function proverbProblem(text: string, language?: string): LanguageEntryProblem | null {
  // As a callback of `map`, this is given an index where the language would be.
  return entryProblem(text, isLetter, parseLanguage(language));
}

function deal(seed: string, options: ProverbOptions = {}): ProverbDeal {
  checkOptions(options, ['proverbs', 'clue', 'language', 'mustFit']);
  const { proverbs = standardProverbs } = options;
  const language = chooseLanguage(options.language);
  const entries = chooseEntries('proverbs', proverbs, (text) =>
    entryProblem(text, isLetter, language),
  );
  const { text, clue } = pick(seed, 0, entries);
  const sharedClue = chooseClue(options.clue);
  const mustFit = chooseOption('mustFit', options.mustFit, [false, true]);
  return {
    proverb: text,
    clue: clue ?? sharedClue,
    ...(language && { language }),
    ...(mustFit && { mustFit }),
  };
}

function flipsAllowed(state: ProverbState): number {
  return Math.floor(characters(state.deal.proverb).filter(isLetter).length / 2);
}

function flipsLeft(state: ProverbState): number {
  return flipsAllowed(state) - state.flipped.length;
}

function cellAt(state: ProverbState, char: string, index: number): ProverbCell {
  if (char === ' ') return { kind: 'empty' };
  const hidden = state.status === 'playing' && isLetter(char) && !state.flipped.includes(index);
  return hidden ? { kind: 'hidden' } : { kind: 'shown', char };
}

function refuseFlip(state: ProverbState, index: number): ProverbReason | null {
  const { kind } = cellAt(state, layOut(state.deal.proverb).chars[index] as string, index);
  if (kind === 'empty') return 'empty-cell';
  if (kind === 'shown') return 'already-shown';
  return flipsLeft(state) === 0 ? 'no-flips-left' : null;
}

function refuseGuess(state: ProverbState, text: string): ProverbReason | null {
  if (text.length > MAX_CODE_UNITS) return 'too-long';
  const isLike = (other: string): boolean => isSame(text, other, state.deal.language);
  if (isLike('')) return 'no-letters';
  if (isLike(state.deal.proverb)) return null;
  if (state.guesses.some(isLike)) return 'already-tried';
  return state.deal.mustFit && !fits(view(state), text) ? 'does-not-fit' : null;
}

function applyGuess(state: ProverbState, text: string): ProverbState {
  const guesses = [...state.guesses, text];
  if (isSame(text, state.deal.proverb, state.deal.language))
    return { ...state, guesses, status: 'won' };
  return { ...state, guesses, status: guesses.length < GUESSES ? 'playing' : 'lost' };
}

function view(state: ProverbState): ProverbView {
  const { status, flipped, guesses } = state;
  const { proverb: text, clue, language = null, mustFit = false } = state.deal;
  const { chars, runsOn } = layOut(text);
  return {
    status,
    language,
    direction: directionOf(text),
    mustFit,
    cells: chars.map((char, index) => cellAt(state, char, index)),
    runsOn,
    flipped,
    flipsLeft: flipsLeft(state),
    guesses,
    guessesLeft: GUESSES - guesses.length,
    gaveUp: status === 'lost' && guesses.length < GUESSES,
    stars: status === 'won' ? flipsLeft(state) : null,
    starsPossible: flipsAllowed(state),
    clue,
    answer: status === 'playing' ? null : text,
  };
}

/** The proverb puzzle: flip up to half the letters, then name the proverb in three guesses. */
export const proverb: Game<ProverbTypes> = /* @__PURE__ */ defineGame<ProverbTypes>({
  id: 'proverb',
  rules: 2,
  rulesOf: ({ language, mustFit }) => (language || mustFit ? 2 : 1),
  deal,
  start: (dealt) => ({ deal: dealt, status: 'playing', flipped: [], guesses: [] }),
  isOver: (state) => state.status !== 'playing',
  refuse(state, action) {
    if (action.type === 'flip') return refuseFlip(state, action.index);
    return action.type === 'guess' ? refuseGuess(state, action.text) : null;
  },
  apply(state, action) {
    if (action.type === 'flip') return { ...state, flipped: [...state.flipped, action.index] };
    return action.type === 'guess' ? applyGuess(state, action.text) : { ...state, status: 'lost' };
  },
  view,
  parseDeal(raw) {
    if (!isRecord(raw)) return undefined;
    const { proverb: text, clue, language, mustFit } = raw;
    return attempt(() =>
      deal('', { proverbs: [{ text, clue }], language, mustFit } as ProverbOptions),
    );
  },
  parseAction(raw) {
    if (!isRecord(raw)) return undefined;
    const { type, index, text } = raw;
    if (type === 'flip' && isIntegerIn(index, 0, CELL_COUNT - 1)) return { type, index };
    if (type === 'guess' && typeof text === 'string') return { type, text };
    return type === 'give-up' ? { type } : undefined;
  },
});
