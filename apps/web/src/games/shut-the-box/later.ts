// The parts of the screen that are downloaded only when they are asked for.
export const loadHelp = (): Promise<typeof import('./help.tsx')> => import('./help.tsx');
export const loadOptions = (): Promise<typeof import('./options.tsx')> => import('./options.tsx');
export const loadCoach = (): Promise<typeof import('./coach/in-play.tsx')> =>
  import('./coach/in-play.tsx');
export const loadMatch = (): Promise<typeof import('./match/index.ts')> =>
  import('./match/index.ts');
