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

/** The same among fixed rows. They are centred, so up and down go by distance from the middle. */
export function keyInRows(
  rows: readonly (readonly HTMLElement[])[],
  from: HTMLElement,
  pressed: string,
): HTMLElement | undefined {
  if (pressed !== 'ArrowUp' && pressed !== 'ArrowDown')
    return keyBeside(rows.flat(), from, pressed);
  const at = rows.findIndex((row) => row.includes(from));
  const [own = [], next] = [rows[at], rows[at + (pressed === 'ArrowUp' ? -1 : 1)]];
  if (!next) return from;
  const column = Math.floor(own.indexOf(from) + (next.length - own.length) / 2);
  return next[Math.max(0, Math.min(column, next.length - 1))];
}
