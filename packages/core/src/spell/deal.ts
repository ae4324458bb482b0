import { chooseLanguage } from '../alphabet.ts';
import { chooseEntries, entryProblem, type EntryProblem } from '../entries.ts';
import {
  attempt,
  checkOptions,
  chooseOption,
  isIntegerIn,
  isRecord,
  optionError,
} from '../parse.ts';
import { checkSeed, draw } from '../random.ts';
import type { SpellDeal, SpellOptions } from './types.ts';

const MAX_WORDS = 5000;
const STARTER_WORDS = ['because', 'friend', 'believe', 'separate', 'accident'];

export function hasLetter(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** `null` if the text can be dealt for spelling, else the reason why not. Any script will do. */
export function spellProblem(text: string): EntryProblem | null {
  return entryProblem(text, hasLetter) as EntryProblem | null;
}

export function deal(seed: string, options: SpellOptions = {}): SpellDeal {
  checkSeed(seed);
  checkOptions(options, [
    'words',
    'language',
    'prompt',
    'accents',
    'capitals',
    'tries',
    'marking',
    'count',
  ]);
  const { words = STARTER_WORDS, count } = options;
  if (words?.length > MAX_WORDS)
    throw optionError('words', `must have at most ${MAX_WORDS} entries`);
  if (count !== undefined && !isIntegerIn(count, 1, MAX_WORDS)) {
    throw optionError('count', `must be a whole number from 1 to ${MAX_WORDS}`);
  }
  const entries = chooseEntries('words', words, spellProblem);
  const drawOne = (_: unknown, n: number): typeof entries =>
    entries.splice(draw(seed, n, entries.length), 1);
  return {
    words: count ? entries.slice(0, count).flatMap(drawOne) : entries,
    language: chooseLanguage(options.language) ?? 'en',
    prompt: chooseOption('prompt', options.prompt, ['hear', 'look', 'clue']),
    accents: chooseOption('accents', options.accents, [true, false]),
    capitals: chooseOption('capitals', options.capitals, [false, true]),
    tries: chooseOption('tries', options.tries, [3, 2, 1]),
    ...(chooseOption('marking', options.marking, [2, 1]) === 2 && { marking: 2 }),
  };
}

export function parseDeal(raw: unknown): SpellDeal | undefined {
  if (!isRecord(raw)) return undefined;
  const { words, language, prompt, accents, capitals, tries, marking = 1 } = raw;
  const options = { words, language, prompt, accents, capitals, tries, marking };
  // A deal spells out every rule, so that a later change of default cannot alter a save.
  if (Object.values(options).includes(undefined)) return undefined;
  return attempt(() => deal('', options as SpellOptions));
}
