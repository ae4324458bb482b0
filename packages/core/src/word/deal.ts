import { chooseLanguage, lowerCase, parseLanguage } from '../alphabet.ts';
import { chooseClue, chooseEntries, entryProblem, type LanguageEntryProblem } from '../entries.ts';
import { firstForm } from '../forms.ts';
import { tidy } from '../letters.ts';
import {
  attempt,
  checkOptions,
  chooseOption,
  isIntegerIn,
  isRecord,
  optionError,
} from '../parse.ts';
import { draw } from '../random.ts';
import { aroundFirstLetter, keyFor, keysFor, keysOf } from './keys.ts';
import type { WordDeal, WordOptions } from './types.ts';

/** The default list. */
export const starterWords: readonly string[] = /* @__PURE__ */ Object.freeze([
  'apple',
  'banana',
  'watermelon',
  'kiwi',
  'pineapple',
  'mango',
]);

const MODES = ['first-letter', 'classic', 'relaxed'] as const;

function problemIn(language: string | undefined, text: string): LanguageEntryProblem | null {
  return entryProblem(text, (char) => keysOf(char, language), language);
}

/** `null` if the text can be dealt and won, else why not. With no language, the keys are A to Z. */
export function wordProblem(text: string, language?: string): LanguageEntryProblem | null {
  // As a callback of `map`, this is given an index where the language would be.
  return problemIn(parseLanguage(language), text);
}

/** The first letters, one to a key, of the list's other words that show the same puzzle. */
function otherFirstLetters(
  drawn: string,
  entries: readonly { text: string }[],
  language?: string,
): string[] {
  const cut = (text: string): [string, string, string] =>
    aroundFirstLetter(lowerCase(text, language), language);
  const [before, own, after] = cut(drawn);
  const keys: readonly unknown[] = keysFor(drawn, language);
  const byKey = new Map<string | undefined, string>();
  for (const { text } of entries) {
    const [otherBefore, first, otherAfter] = cut(text);
    const key = keyFor(first, language);
    if (otherBefore === before && otherAfter === after && keys.includes(key)) byKey.set(key, first);
  }
  byKey.delete(keyFor(own, language));
  return [...byKey.values()];
}

function drawUnskipped<Entry extends { text: string }>(
  seed: string,
  entries: Entry[],
  skip: unknown,
): Entry {
  if (!Array.isArray(skip) || !skip.every((entry) => typeof entry === 'string')) {
    throw optionError('skip', 'must be an array of strings');
  }
  const skipped = new Set(skip.map(tidy));
  const rest = entries.filter(({ text }) => !skipped.has(text));
  if (rest.length === 0) throw optionError('skip', 'leaves no word to draw');
  return rest[draw(seed, 0, rest.length)] as Entry;
}

export function deal(seed: string, options: WordOptions = {}): WordDeal {
  checkOptions(options, ['words', 'skip', 'mode', 'clue', 'language', 'misses', 'marking']);
  const { words = starterWords, skip = [], misses } = options;
  const mode = chooseOption('mode', options.mode, MODES);
  const isFirstLetter = mode === 'first-letter';
  if (misses !== undefined && !isIntegerIn(misses, 1, 20)) {
    throw optionError('misses', 'must be a whole number from 1 to 20');
  }
  const language = chooseLanguage(options.language);
  const entries = chooseEntries('words', words, (text) => problemIn(language, text));
  const { text, clue } = drawUnskipped(seed, entries, skip);
  const sharedClue = chooseClue(options.clue);
  const form = chooseOption('marking', options.marking, [2, 1]) === 2 ? firstForm(text) : text;
  const word = problemIn(language, form) ? text : form;
  return {
    word,
    ...(word !== text && { entry: text }),
    mode,
    alsoWins: isFirstLetter && !clue ? otherFirstLetters(word, entries, language) : [],
    clue: clue ?? sharedClue,
    ...(language && { language }),
    ...(misses && !isFirstLetter && { misses }),
  };
}

export function parseDeal(raw: unknown): WordDeal | undefined {
  if (!isRecord(raw)) return undefined;
  const { word: written, entry, mode = null, alsoWins, clue, language, misses } = raw;
  const [text, marking] = entry === undefined ? [written, 1] : [entry, 2];
  const dealt = attempt(() =>
    deal('', { words: [{ text, clue }], mode, language, misses, marking } as WordOptions),
  );
  if (!dealt || (entry && dealt.word !== written) || !Array.isArray(alsoWins)) return undefined;
  const limit = mode === 'first-letter' ? keysFor(dealt.word, dealt.language).length : 1;
  const letters: string[] = [...alsoWins];
  return letters.length < limit &&
    letters.every((char) => typeof char === 'string' && keysOf(char, dealt.language))
    ? { ...dealt, alsoWins: letters }
    : undefined;
}
