import {
  chooseClue,
  chooseEntries,
  entryProblem,
  parseClue,
  parseEntry,
  type EntryProblem,
} from '../entries.ts';
import { tidy } from '../letters.ts';
import { checkOptions, chooseOption, optionError } from '../options.ts';
import { isOneOf, isRecord } from '../parse.ts';
import { pick } from '../random.ts';
import { aroundFirstLetter, hasKey, keyFor } from './keys.ts';
import { starterWords } from './starter.ts';
import type { WordDeal, WordOptions } from './types.ts';

const MODES = ['first-letter', 'classic', 'relaxed'] as const;
const OTHER_KEYS = 25;

/** `null` if the text can be dealt and won with the keys A to Z, else the reason why not. */
export function wordProblem(text: string): EntryProblem | null {
  return entryProblem(text, hasKey);
}

/** The first letters, one to a key, of the list's other words that show the same puzzle. */
function otherFirstLetters(drawn: string, words: readonly string[]): string[] {
  const [before, own, after] = aroundFirstLetter(drawn.toLowerCase());
  const byKey = new Map<string | null, string>();
  for (const other of words) {
    const [otherBefore, first, otherAfter] = aroundFirstLetter(other.toLowerCase());
    if (otherBefore === before && otherAfter === after) byKey.set(keyFor(first), first);
  }
  byKey.delete(keyFor(own));
  return [...byKey.values()];
}

function withoutSkipped(words: readonly string[], skip: unknown): string[] {
  if (!Array.isArray(skip) || !skip.every((entry) => typeof entry === 'string')) {
    throw optionError('skip', 'must be an array of strings');
  }
  const skipped = new Set(skip.map(tidy));
  const rest = words.filter((entry) => !skipped.has(entry));
  if (rest.length === 0) throw optionError('skip', 'leaves no word to draw');
  return rest;
}

export function deal(seed: string, options: WordOptions = {}): WordDeal {
  checkOptions(options, ['words', 'skip', 'mode', 'clue']);
  const { words = starterWords, skip = [], mode: givenMode, clue } = options;
  const mode = chooseOption('mode', givenMode, MODES);
  const entries = chooseEntries('words', words, wordProblem);
  const word = pick(seed, 0, withoutSkipped(entries, skip));
  const alsoWins = mode === 'first-letter' ? otherFirstLetters(word, entries) : [];
  return { word, mode, alsoWins, clue: chooseClue(clue) };
}

export function parseDeal(raw: unknown): WordDeal | undefined {
  if (!isRecord(raw)) return undefined;
  const { mode, alsoWins } = raw;
  const word = parseEntry(raw.word, wordProblem);
  const clue = parseClue(raw.clue);
  if (!word || clue === undefined) return undefined;
  if (!isOneOf(mode, MODES) || !Array.isArray(alsoWins)) return undefined;
  if (alsoWins.length > (mode === 'first-letter' ? OTHER_KEYS : 0)) return undefined;
  const letters = alsoWins.filter(
    (char): char is string => typeof char === 'string' && hasKey(char),
  );
  if (letters.length < alsoWins.length) return undefined;
  return { word, mode, alsoWins: letters, clue };
}
