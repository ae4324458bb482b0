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
