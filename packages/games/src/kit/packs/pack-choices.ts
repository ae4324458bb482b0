import type { PreferenceSpec } from '../preference.ts';

/** Where the player has chosen to be dealt from. */
export interface PackChoices {
  /** A pack's id. One that is not known, such as a later release's, plays as the usual pack. */
  readonly pack: string;
  /** The language of a built-in pack. Left out, it follows the host's. */
  readonly language?: string;
}

export const PACK_FIELDS: PreferenceSpec<PackChoices>['allowed'] = {
  pack: (raw) => typeof raw === 'string',
  language: (raw) => raw === undefined || typeof raw === 'string',
};
