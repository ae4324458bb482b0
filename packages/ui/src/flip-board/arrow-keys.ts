import type { Layout } from './layout.ts';

/**
 * The cell that a key leads to from `from`, going by what is seen: `from` itself at an edge, and
 * `undefined` for a key that is not the board's. `stops` are the occupied cells, in order.
 */
export function cellAfterKey(
  key: string,
  from: number,
  stops: readonly number[],
  places: Layout['places'],
): number | undefined {
  const { line = 0, x = 0 } = places.get(from) ?? {};
  const onLine = (step: number): number[] =>
    stops.filter((stop) => places.get(stop)?.line === line + step);
  const distance = (stop: number): number => Math.abs((places.get(stop)?.x ?? 0) - x);
  const nearest = (step: number): number =>
    onLine(step).sort((a, b) => distance(a) - distance(b))[0] ?? from;

  return {
    ArrowLeft: stops[stops.indexOf(from) - 1] ?? from,
    ArrowRight: stops[stops.indexOf(from) + 1] ?? from,
    ArrowUp: nearest(-1),
    ArrowDown: nearest(1),
    Home: onLine(0)[0],
    End: onLine(0).at(-1),
  }[key];
}
