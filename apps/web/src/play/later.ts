// The parts of every game's screen that are downloaded after it takes input.
export const loadCelebration = (): Promise<typeof import('./win-celebration.tsx')> =>
  import('./win-celebration.tsx');
export const loadChallenge = (): Promise<
  typeof import('../features/challenge/challenge-button.tsx')
> => import('../features/challenge/challenge-button.tsx');
