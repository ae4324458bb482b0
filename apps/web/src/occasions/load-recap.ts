import type { Game } from '@parlour/core';
import type { Recap } from '../games/entry.ts';

// Not by way of the registry, which would download a part of every other game.
const recaps = import.meta.glob<Recap>('../games/*/recap.tsx', { import: 'recap' });

export function loadRecap({ id }: Game): Promise<Recap> {
  return (recaps[`../games/${id}/recap.tsx`] as () => Promise<Recap>)();
}
