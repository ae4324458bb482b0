import {
  MAX_CODE_UNITS,
  chooseClue,
  chooseEntries,
  entryProblem,
  parseClue,
  parseEntry,
  type EntryProblem,
} from '../entries.ts';
import { defineGame, type Game } from '../game.ts';
import { characters, fold } from '../letters.ts';
import { checkOptions } from '../options.ts';
import { isIntegerIn, isRecord } from '../parse.ts';
import { pick } from '../random.ts';
import { CELL_COUNT, isLetter, layOut } from './board.ts';
import { standardProverbs } from './standard.ts';
import type {
  ProverbCell,
  ProverbReason,
  ProverbState,
  ProverbTypes,
  ProverbView,
} from './types.ts';

const GUESSES = 3;

/** `null` if the text can be dealt as a proverb, else the reason why not. */
export function proverbProblem(text: string): EntryProblem | null {
  return entryProblem(text, isLetter);
}

/** What counts in a guess: its letters and digits, without case or accents. */
function gist(text: string): string {
  return Array.from(fold(text)).filter(isLetter).join('');
}

function flipsLeft({ deal, flipped }: ProverbState): number {
  return Math.floor(characters(deal.proverb).filter(isLetter).length / 2) - flipped.length;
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
  if (!gist(text)) return 'no-letters';
  return state.guesses.map(gist).includes(gist(text)) ? 'already-tried' : null;
}

function applyGuess(state: ProverbState, text: string): ProverbState {
  const guesses = [...state.guesses, text];
  if (gist(text) === gist(state.deal.proverb)) return { ...state, guesses, status: 'won' };
  return { ...state, guesses, status: guesses.length < GUESSES ? 'playing' : 'lost' };
}

function view(state: ProverbState): ProverbView {
  const { deal, status, flipped, guesses } = state;
  const { chars, runsOn } = layOut(deal.proverb);
  return {
    status,
    cells: chars.map((char, index) => cellAt(state, char, index)),
    runsOn,
    flipped,
    flipsLeft: flipsLeft(state),
    guesses,
    guessesLeft: GUESSES - guesses.length,
    gaveUp: status === 'lost' && guesses.length < GUESSES,
    stars: status === 'won' ? flipsLeft(state) : null,
    clue: deal.clue,
    answer: status === 'playing' ? null : deal.proverb,
  };
}

/** The proverb puzzle: flip up to half the letters, then name the proverb in three guesses. */
export const proverb: Game<ProverbTypes> = /* @__PURE__ */ defineGame<ProverbTypes>({
  id: 'proverb',
  rules: 1,
  deal(seed, options = {}) {
    checkOptions(options, ['proverbs', 'clue']);
    const { proverbs = standardProverbs, clue } = options;
    const entries = chooseEntries('proverbs', proverbs, proverbProblem);
    return { proverb: pick(seed, 0, entries), clue: chooseClue(clue) };
  },
  start: (deal) => ({ deal, status: 'playing', flipped: [], guesses: [] }),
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
    const text = parseEntry(raw.proverb, proverbProblem);
    const clue = parseClue(raw.clue);
    return text && clue !== undefined ? { proverb: text, clue } : undefined;
  },
  parseAction(raw) {
    if (!isRecord(raw)) return undefined;
    const { type, index, text } = raw;
    if (type === 'flip' && isIntegerIn(index, 0, CELL_COUNT - 1)) return { type, index };
    if (type === 'guess' && typeof text === 'string') return { type, text };
    return type === 'give-up' ? { type } : undefined;
  },
});
