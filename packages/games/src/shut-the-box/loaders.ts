// The parts of the solo game that are downloaded only when they are asked for.
export const loadHelp = (): Promise<typeof import('./help.tsx')> => import('./help.tsx');
export const loadOptions = (): Promise<typeof import('./options.tsx')> => import('./options.tsx');
export const loadCoach = (): Promise<typeof import('./coach.ts')> => import('./coach.ts');
export const loadPuzzle = (): Promise<typeof import('./puzzle.tsx')> => import('./puzzle.tsx');
export const loadMatch = (): Promise<typeof import('./match/game.tsx')> =>
  import('./match/game.tsx');
