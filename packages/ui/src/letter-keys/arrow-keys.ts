/** The key that an arrow, Home or End leads to, or `undefined`. Rows are however the keys wrapped. */
export function keyBeside(
  keys: readonly HTMLElement[],
  from: HTMLElement,
  pressed: string,
): HTMLElement | undefined {
  const at = keys.indexOf(from);
  const columns = keys.filter((key) => key.offsetTop === keys[0]?.offsetTop).length;
  const last = keys.length - 1;
  const places: Record<string, number> = {
    ArrowLeft: Math.max(at - 1, 0),
    ArrowRight: Math.min(at + 1, last),
    ArrowUp: at < columns ? at : at - columns,
    ArrowDown: Math.min(at + columns, last),
    Home: 0,
    End: last,
  };
  return keys[places[pressed] ?? -1];
}
