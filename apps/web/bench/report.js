export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values) => quantile(values, 0.5);

/** Prints one figure beside its target. A miss is reported, not thrown: this is no test. */
export function report(what, figure, target, met) {
  const verdict = target ? `  [${met ? 'met' : 'MISSED'}: ${target}]` : '';
  console.log(`  ${what.padEnd(44)} ${figure}${verdict}`);
}

/** Reports a time beside the most that it may be, as a multiple of a baseline from the same run. */
export function compare(what, time, baseline, most) {
  const ratio = time / baseline;
  report(what, `${time} ms, ${ratio.toFixed(2)}×`, `at most ${most}×`, ratio <= most);
}
