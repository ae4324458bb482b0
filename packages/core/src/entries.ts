import { characters, tidy } from './letters.ts';
import { optionError } from './options.ts';

/** Why a word or a proverb cannot be dealt. */
export type EntryProblem = 'empty' | 'too-long' | 'control-character' | 'nothing-to-guess';

const MAX_ENTRY = 100;
const MAX_CLUE = 200;
/** One character can carry any number of marks, so the raw length has a bound of its own. */
export const MAX_CODE_UNITS = 2000;

const CAUSES: Readonly<Record<EntryProblem, string>> = {
  empty: 'is empty',
  'too-long': `is longer than ${MAX_ENTRY} characters`,
  'control-character': 'has a control character',
  'nothing-to-guess': 'has no letter to guess',
};

function textProblem(raw: string, limit: number): EntryProblem | null {
  if (raw.length > MAX_CODE_UNITS) return 'too-long';
  const text = tidy(raw);
  if (!text) return 'empty';
  // Composing can lengthen text, and what is dealt must pass this check again when it is loaded.
  if (text.length > MAX_CODE_UNITS || characters(text).length > limit) return 'too-long';
  // The two joiners are part of the spelling of some scripts and of emoji.
  return /(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/u.test(text) ? 'control-character' : null;
}

/** Checks an entry for a game that hides the characters which pass `isHidden`. */
export function entryProblem(
  text: string,
  isHidden: (char: string) => boolean,
): EntryProblem | null {
  return (
    textProblem(text, MAX_ENTRY) ??
    (characters(tidy(text)).some(isHidden) ? null : 'nothing-to-guess')
  );
}

/** Resolves an option that lists entries: all tidied, or an error that names the first bad one. */
export function chooseEntries(
  name: string,
  given: unknown,
  problemOf: (text: string) => EntryProblem | null,
): string[] {
  if (!Array.isArray(given) || given.length === 0) {
    throw optionError(name, 'must be an array with at least one entry');
  }
  // Unlike `map`, `from` visits the holes of a sparse array.
  return Array.from(given, (entry: unknown, index) => {
    const place = `cannot be used: entry ${index + 1}`;
    if (typeof entry !== 'string') throw optionError(name, `${place} is not a string`);
    const problem = problemOf(entry);
    if (!problem) return tidy(entry);
    const quoted = JSON.stringify(entry.length > 40 ? `${entry.slice(0, 40)}…` : entry);
    throw optionError(name, `${place}, ${quoted}, ${CAUSES[problem]}`);
  });
}

/** Untrusted JSON to a tidy entry, or to `undefined` if it cannot be one. */
export function parseEntry(
  raw: unknown,
  problemOf: (text: string) => EntryProblem | null,
): string | undefined {
  return typeof raw === 'string' && !problemOf(raw) ? tidy(raw) : undefined;
}

/** `null` if the text can be a clue, else the reason why not. */
export function clueProblem(text: string): EntryProblem | null {
  return textProblem(text, MAX_CLUE);
}

/** Untrusted JSON to a tidy clue, to `null` for none, or to `undefined` if it cannot be one. */
export function parseClue(raw: unknown): string | null | undefined {
  const given = raw ?? '';
  if (typeof given !== 'string') return undefined;
  const problem = clueProblem(given);
  if (problem === 'empty') return null;
  return problem ? undefined : tidy(given);
}

/** Resolves the `clue` option. */
export function chooseClue(given: unknown): string | null {
  const clue = parseClue(given);
  if (clue !== undefined) return clue;
  throw optionError('clue', `must be plain text of at most ${MAX_CLUE} characters`);
}
