import { characters, fold } from '../letters.ts';

/** Room for a letter and any real pile of marks. It keeps what a saved guess can hold small. */
const MAX_LETTER_LENGTH = 16;

/** The key from `'a'` to `'z'` that matches a character, or `null` if none does. */
export function keyFor(char: string): string | null {
  // Measured in lower case, which can be longer, so that a change of case never loses the key.
  if (char.toLowerCase().length > MAX_LETTER_LENGTH) return null;
  const plain = fold(char);
  return /^[A-Z]$/.test(plain) ? plain.toLowerCase() : null;
}

/** Whether some key matches a character, so that it can be hidden. */
export function hasKey(char: string): boolean {
  return keyFor(char) !== null;
}

/** A word cut around the first character that a key matches. It must have one. */
export function aroundFirstLetter(text: string): [before: string, first: string, after: string] {
  const chars = characters(text);
  const at = chars.findIndex(hasKey);
  return [chars.slice(0, at).join(''), chars[at] as string, chars.slice(at + 1).join('')];
}
