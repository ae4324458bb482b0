/** Whether untrusted JSON is an object with named fields. */
export function isRecord(raw: unknown): raw is Readonly<Record<string, unknown>> {
  return typeof raw === 'object' && raw !== null && !Array.isArray(raw);
}

/** Whether untrusted JSON is one of the listed values. */
export function isOneOf<const V>(raw: unknown, values: readonly V[]): raw is V {
  return (values as readonly unknown[]).includes(raw);
}

/** Whether untrusted JSON is a whole number from `min` to `max`. */
export function isIntegerIn(raw: unknown, min: number, max: number): raw is number {
  return Number.isInteger(raw) && (raw as number) >= min && (raw as number) <= max;
}

/** What `read` gives, or `undefined` if it throws. It lets a saved deal reuse the checks on options. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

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
