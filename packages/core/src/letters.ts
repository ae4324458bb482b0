/** Composed accents, single plain spaces, and none at either end. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/**
 * Splits text into what a reader sees as characters: marks, skin tones and joined parts stay with
 * their base. Not `Intl.Segmenter`, whose answers vary by engine, since a deal must play alike on all.
 */
export function characters(text: string): string[] {
  return text.match(/\p{RI}{2}|.(?:[\p{M}\p{EMod}\u200c]|\u200d\p{ExtPict}?)*/gsu) ?? [];
}

/** Text without case or accents. Both case changes are needed for ẞ, ß and SS to meet. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().toUpperCase();
}

/** The two joiners do not count: they are part of the spelling of some scripts and of emoji. */
export function hasControlCharacter(text: string): boolean {
  return /(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/u.test(text);
}

/**
 * Text in a language's capitals, with one character for each of its own, so that each still fits
 * its tile: ß becomes ẞ, Turkish i becomes İ, and Greek drops its accent.
 */
export function capitals(text: string, language?: string | null): string {
  const capitalOf = (char: string): string => {
    if (char === 'ß') return 'ẞ';
    const isGreek = /\p{sc=Grek}/u.test(char);
    const plain = isGreek ? char.normalize('NFD').replace('\u0301', '').normalize() : char;
    const capital = plain.toLocaleUpperCase(language ?? 'en');
    return characters(capital).length === 1 ? capital : char;
  };
  return characters(text).map(capitalOf).join('');
}
