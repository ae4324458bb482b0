import type { OpenOccasion } from '../occasion.ts';

/** Imported directly, the daily would put the names of all its scripts in every game's first download. */
export const open: OpenOccasion = async (game, day) =>
  (await import('./occasion.tsx')).openDaily(game, day);
