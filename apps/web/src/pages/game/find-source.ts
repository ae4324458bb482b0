import type { OpenSource } from '../../features/rounds/saved-store.ts';

/** Each is asked for by `?<label>=…` or `#<label>=…`, and downloaded only then. */
const SOURCES = new Map<string, () => Promise<OpenSource>>([
  ['daily', async () => (await import('../../features/daily/source.tsx')).openDaily],
  ['challenge', async () => (await import('../../features/challenge/source.tsx')).openChallenge],
  ['list', async () => (await import('../../features/list-run/source.tsx')).openList],
  ['practice', async () => (await import('../../features/practice/source.tsx')).openPractice],
]);

/** The source of rounds that an address asks for, and its value; `null` for free play. */
export function findSource({
  hash,
  search,
}: Pick<Location, 'hash' | 'search'>): { load: () => Promise<OpenSource>; value: string } | null {
  // Some apps encode the "=" of a link that they pass on, once or twice.
  const fields = `${hash.slice(1)}&${search.slice(1)}`.replace(/(^|&)(\w+)%(25)?3D/gi, '$1$2=');
  for (const [name, value] of new URLSearchParams(fields)) {
    // A link cut inside its label goes to its source too, which says what is missing.
    const start = value === '' && name.replace(/%\d*$/, '');
    const label = [...SOURCES.keys()].find((known) => start && known.startsWith(start));
    const load = SOURCES.get(label ?? name);
    if (load) return { load, value };
  }
  return null;
}
