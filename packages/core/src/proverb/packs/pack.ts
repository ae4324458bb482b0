import type { ProverbPack } from './types.ts';

/** A pack from lines of the form "proverb | meaning". */
export function pack(id: string, theme: string, lines: string): ProverbPack {
  const proverbs = lines
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => {
      const [text, meaning] = line.split(' | ') as [string, string];
      return { text, meaning };
    });
  return { id, theme, proverbs };
}
