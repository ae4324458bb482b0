import type { WordMode } from '@parlour/core/word';
import { PACK_FIELDS, type PackChoices } from '../kit/packs.ts';
import type { PreferenceSpec } from '../kit/preference.ts';

export interface Choices extends PackChoices {
  readonly mode: WordMode;
}

export const MODES: readonly WordMode[] = ['first-letter', 'classic', 'relaxed'];
export const EVERY_THEME = 'all';

export const choicesSpec: PreferenceSpec<Choices> = {
  kind: 'choices',
  game: 'word',
  defaults: { mode: 'first-letter', pack: EVERY_THEME },
  allowed: { mode: MODES, ...PACK_FIELDS },
};
