import { hasOtherScript } from './alphabet.ts';
import { characters, hasControlCharacter, tidy } from './letters.ts';
import { isRecord, optionError } from './parse.ts';

/** Why a word or a proverb cannot be dealt. */
export type EntryProblem = 'empty' | 'too-long' | 'control-character' | 'nothing-to-guess';

/** Why an entry cannot be dealt in a language, which also rules out some scripts. */
export type LanguageEntryProblem = EntryProblem | 'unsupported-script';

/** An entry of a list: its text, alone or with a clue of its own. */
export type Entry = string | { readonly text: string; readonly clue?: string | null };

const MAX_ENTRY = 100;
const MAX_CLUE = 200;
/** One character can carry any number of marks, so the raw length has a bound of its own. */
export const MAX_CODE_UNITS = 2000;

const CAUSES: Readonly<Record<LanguageEntryProblem, string>> = {
  empty: 'is empty',
  'too-long': `is longer than ${MAX_ENTRY} characters`,
  'control-character': 'has a control character',
  'nothing-to-guess': 'has no letter to guess',
  'unsupported-script': 'has a script that cannot be played',
};

function textProblem(raw: string, limit: number): EntryProblem | null {
  if (raw.length > MAX_CODE_UNITS) return 'too-long';
  const text = tidy(raw);
  if (!text) return 'empty';
  // Composing can lengthen text, and what is dealt must pass this check again when it is loaded.
  if (text.length > MAX_CODE_UNITS) return 'too-long';
  // Counting characters is slow, and there are never more of them than code units.
  if (text.length > limit && characters(text).length > limit) return 'too-long';
  return hasControlCharacter(text) ? 'control-character' : null;
}

/** Checks an entry for a game that hides the characters which pass `isHidden`. */
export function entryProblem(
  text: string,
  isHidden: (char: string) => unknown,
  language?: string,
): LanguageEntryProblem | null {
  const problem = textProblem(text, MAX_ENTRY);
  if (problem) return problem;
  if (language && hasOtherScript(text)) return 'unsupported-script';
  return characters(tidy(text)).some(isHidden) ? null : 'nothing-to-guess';
}

/** Resolves an option that lists entries: all tidied, or an error that names the first bad one. */
export function chooseEntries(
  name: string,
  given: unknown,
  problemOf: (text: string) => LanguageEntryProblem | null,
): { text: string; clue: string | null }[] {
  if (!Array.isArray(given) || given.length === 0) {
    throw optionError(name, 'must be an array with at least one entry');
  }
  // Unlike `map`, `from` visits the holes of a sparse array.
  return Array.from(given, (entry: unknown, index) => {
    const place = `cannot be used: entry ${index + 1}`;
    const { text, clue } = isRecord(entry) ? entry : ({ text: entry } as Record<string, unknown>);
    if (typeof text !== 'string') throw optionError(name, `${place} is not a string`);
    const problem = problemOf(text);
    const quoted = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
    if (problem) throw optionError(name, `${place}, ${quoted}, ${CAUSES[problem]}`);
    return { text: tidy(text), clue: chooseClue(clue) };
  });
}

/** `null` if the text can be a clue, else the reason why not. */
export function clueProblem(text: string): EntryProblem | null {
  return textProblem(text, MAX_CLUE);
}

/** Resolves a clue: tidied, or `null` for none. */
export function chooseClue(given: unknown): string | null {
  const clue = given ?? '';
  if (typeof clue === 'string' && (clueProblem(clue) ?? 'empty') === 'empty') {
    return tidy(clue) || null;
  }
  throw optionError('clue', `must be plain text of at most ${MAX_CLUE} characters`);
}
