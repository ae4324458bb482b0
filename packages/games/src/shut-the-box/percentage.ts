import type { Text } from '../kit/index.ts';

/** A chance as "9.8%". One too small for that keeps two figures, so that only 0 reads "0%". */
export function percentage(t: Pick<Text, 'number'>, chance: number): string {
  const digits = chance < 0.01 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 };
  return t.number(chance, { style: 'percent', ...digits });
}
