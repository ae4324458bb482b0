import { PACK_FIELDS, type PackChoices } from '../kit/packs.ts';
import type { PreferenceSpec } from '../kit/preference.ts';

export const STANDARD_PACK = 'standard';
/** The id of every pack together. */
export const EVERY_PACK = 'all';

export const choicesSpec: PreferenceSpec<PackChoices> = {
  kind: 'choices',
  game: 'proverb',
  defaults: { pack: STANDARD_PACK },
  allowed: PACK_FIELDS,
};
