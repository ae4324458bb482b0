/** A fresh seed or id. `crypto.randomUUID` would be missing on plain HTTP. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}
