export const loadPacks = (): Promise<typeof import('./packs.ts')> => import('./packs.ts');
