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

/** What `read` gives, or `undefined` if it throws: options' checks then serve for saved deals too. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
