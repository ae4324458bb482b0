import type { Game } from '@parlour/core';
import type { Occasion, OpenOccasion } from '../features/rounds/round-source.ts';

/** Each folder here is an occasion, asked for by `?<folder>=…` or `#<folder>=…`. */
const openers = import.meta.glob<OpenOccasion>('../features/*/source.tsx', { import: 'open' });

/** The occasion that the address asks for, why it cannot be played, or `null` for free play. */
export function findOccasion(game: Game): Promise<Occasion | string> | null {
  // A link pasted into this tab changes only the fragment, which by itself loads nothing.
  addEventListener('hashchange', () => location.reload());
  const asked = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  for (const [name, value] of asked) {
    const loadOpener = openers[`../features/${name === 'list' ? 'list-run' : name}/source.tsx`];
    if (loadOpener) return loadOpener().then((open) => open(game, value));
  }
  return null;
}
