import { useLoaded } from '../../shell/use-loaded.ts';

type Packs = typeof import('./packs.ts');

export const loadPacks = (): Promise<Packs> => import('./packs.ts');

/** The packs, once they are wanted and have arrived. What they add is never vital to a round. */
export function usePacks(wanted: boolean): Packs | undefined {
  const loaded = useLoaded(wanted ? loadPacks : null);
  return loaded === 'failed' ? undefined : loaded;
}
