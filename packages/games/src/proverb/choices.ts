import type { PreferenceSpec } from '../kit/preference.ts';

/** Named here as well as in the packs, so that the standard game need not load them. */
export const STANDARD_PACK = { id: 'standard', theme: 'Old favourites' };

/** The id of every pack together. */
export const EVERY_PACK = 'all';

export const CHOICES: PreferenceSpec<{ readonly pack: string }> = {
  kind: 'choices',
  game: 'proverb',
  defaults: { pack: 'standard' },
  allowed: { pack: (raw) => typeof raw === 'string' },
};
