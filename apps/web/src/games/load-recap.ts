import type { Game } from '@parlour/core';
import type { Recap } from './entry.ts';

// Not by way of the registry, which would download a part of every other game.
const recaps = import.meta.glob<Recap>('./*/recap.tsx', { import: 'recap' });

/** `undefined` for a game that this release does not have. */
export function recapLoader(gameId: string): (() => Promise<Recap>) | undefined {
  return recaps[`./${gameId}/recap.tsx`];
}

export function loadRecap({ id }: Game): Promise<Recap> {
  return (recapLoader(id) as () => Promise<Recap>)();
}
