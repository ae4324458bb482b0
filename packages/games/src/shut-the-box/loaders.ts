// The parts of the solo game that are downloaded only when they are asked for.
export const loadHelp = (): Promise<typeof import('./help/help.tsx')> => import('./help/help.tsx');
export const loadOptions = (): Promise<typeof import('./options/options.tsx')> =>
  import('./options/options.tsx');
export const loadCoach = (): Promise<typeof import('./coach/coach.ts')> =>
  import('./coach/coach.ts');
export const loadPuzzle = (): Promise<typeof import('./puzzle/puzzle.tsx')> =>
  import('./puzzle/puzzle.tsx');
export const loadMatch = (): Promise<typeof import('./match/hosted-match.tsx')> =>
  import('./match/hosted-match.tsx');
