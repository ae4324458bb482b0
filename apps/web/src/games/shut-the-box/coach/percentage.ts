/** A chance as "9.8%". One too small for that keeps two figures, so that only 0 reads "0%". */
export function percentage(chance: number): string {
  const percent = chance * 100;
  return `${Number(Math.abs(percent) < 1 ? percent.toPrecision(2) : percent.toFixed(1))}%`;
}
