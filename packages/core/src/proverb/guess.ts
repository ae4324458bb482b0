import { baseOf, KEYLESS, plainLetters } from '../alphabet.ts';
import { fold } from '../letters.ts';
import { isLetter } from './board.ts';
import type { ProverbView } from './types.ts';

/**
 * What counts in a text: its letters and digits, without case or accents. A language gives two
 * spellings, such as "sjo" and "sjoe" for "sjø", and either will do.
 */
export function spellings(text: string, language?: string | null): string[] {
  if (!language) return [Array.from(fold(text)).filter(isLetter).join('')];
  const base = baseOf(language);
  const letters = Array.from(text.normalize().toLowerCase()).filter(isLetter);
  // "Ano" is another word than "año", "мои" than "мой" and "schon" than "schön".
  const kept = base === 'es' ? 'йñ' : 'й';
  const plain = letters.map((char) => (!kept.includes(char) && plainLetters(char)) || char);
  const keyless = letters.map((char, at) => KEYLESS[char] ?? plain[at]).join('');
  return [base === 'de' ? keyless : plain.join(''), keyless];
}

/** Whether two texts are the same guess. */
export function isSame(text: string, other: string, language?: string | null): boolean {
  const others = spellings(other, language);
  return spellings(text, language).some((spelling, at) => spelling === others[at]);
}

/** The spellings of a language's letters that one hidden cell could hold, such as "oe" and "ss". */
export function longLetters(language: string | null): string[] {
  return /^(de|fr|sv|fi|da|n[bno]|is)\b/.test(`${language}`)
    ? ['ae', 'oe', 'ue', 'aa', 'ss', 'th']
    : [];
}

/** Whether a guess has a letter for each cell, and agrees with those shown. It needs no secret. */
export function fits(
  { cells, language }: Pick<ProverbView, 'cells' | 'language'>,
  text: string,
): boolean {
  const long = longLetters(language);
  return spellings(text, language).some((guess) => {
    // The places in the guess that the cells so far can have led to.
    let places = [0];
    for (const cell of cells) {
      if (cell.kind === 'empty') continue;
      const shown = cell.kind === 'shown' && spellings(cell.char, language);
      const next = places.flatMap((at) =>
        (shown || [...long, guess[at] ?? ' '])
          .filter((part) => guess.startsWith(part, at))
          .map((part) => at + part.length),
      );
      places = [...new Set(next)];
    }
    return places.includes(guess.length);
  });
}
