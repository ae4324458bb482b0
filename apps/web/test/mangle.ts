import fc from 'fast-check';

/** Settings for a fuzz test: always the same seed, and as many runs as PARLOUR_FUZZ_RUNS asks. */
export const FUZZ = { seed: 20260101, numRuns: Number(process.env.PARLOUR_FUZZ_RUNS ?? 300) };
export const FUZZ_TIMEOUT = 30_000 + FUZZ.numRuns * 20;

/** One of the samples, as an array of characters or bytes, with pieces cut, repeated or put in. */
export function mangled(samples, piece) {
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.array(piece, { maxLength: 4 }), fc.nat(9));
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 5 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (items, [place, span, pieces, kind]) => {
          const at = place % (items.length + 1);
          if (kind === 0) return items.slice(0, at);
          if (kind === 1) return items.toSpliced(at, 0, ...items.slice(at, at + span));
          return items.toSpliced(at, kind < 6 ? pieces.length : span, ...pieces);
        },
        [...sample],
      ),
    );
}
