import { isOneOf, isRecord } from './parse.ts';

/** The error for an option of `deal` that cannot be used. */
export function optionError(name: string, problem: string): RangeError {
  return new RangeError(`Option "${name}" ${problem}.`);
}

/** Checks the names of some options, for callers that have no compiler to do it. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw new TypeError('The options must be an object.');
  const unknownName = Object.keys(options).find((name) => !known.includes(name));
  if (unknownName !== undefined) {
    throw optionError(unknownName, `is unknown; the options are ${known.join(', ')}`);
  }
}

/** Resolves an option that has a fixed set of values. The first is the default. */
export function chooseOption<const V>(
  name: string,
  given: unknown,
  values: readonly [V, ...V[]],
): V {
  if (given === undefined) return values[0];
  if (isOneOf(given, values)) return given;
  throw optionError(name, `must be one of ${values.map((v) => JSON.stringify(v)).join(', ')}`);
}
