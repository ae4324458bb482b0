import { useInsertionEffect, useRef } from 'react';

/** The value of the latest render, for a listener that must not be added again for each one. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => void (latest.current = value));
  return latest;
}
