export function canVibrate(): boolean {
  return 'vibrate' in navigator;
}

/** A secret that nobody can guess: 128 random bits, in hexadecimal. */
export function randomToken(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
