import type { WordMode } from '@parlour/core/word';
import { createPreference } from '../../storage/preference.ts';
import { MODES } from './modes.ts';

export interface Choices {
  readonly mode: WordMode;
  /** A pack's id. One that is not known, such as a later release's, plays as every theme. */
  readonly pack: string;
}

export const EVERY_THEME = 'all';

export const choices = createPreference<Choices>(
  'choices:word',
  { mode: 'first-letter', pack: EVERY_THEME },
  { mode: MODES, pack: (raw) => typeof raw === 'string' },
);
