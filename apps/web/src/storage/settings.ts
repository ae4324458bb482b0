import type { GameSettings, PreferenceSpec } from '@parlour/games/kit';
import { SETTINGS_KEY } from './keys.ts';
import { storedPreference } from './preference.ts';

export interface Settings extends GameSettings {
  readonly theme: 'night' | 'light' | 'system';
  readonly textSize?: 'normal' | 'large' | 'largest';
  /** The language that the player picked, if they have. */
  readonly language?: string;
  /** Whether the browser's own language has been offered. */
  readonly languageOffered?: boolean;
  /** From 0 to 1. */
  readonly volume: number;
}

export const settingsSpec: Pick<PreferenceSpec<Settings>, 'defaults' | 'allowed'> = {
  defaults: {
    theme: 'night',
    sound: true,
    volume: 0.7,
    motion: 'system',
    vibration: true,
  },
  allowed: {
    theme: ['night', 'light', 'system'],
    sound: [true, false],
    volume: (raw) => typeof raw === 'number' && raw >= 0 && raw <= 1,
    motion: ['system', 'reduced'],
    vibration: [true, false],
    keyOrder: [undefined, 'keyboard', 'alphabet'],
    textSize: [undefined, 'normal', 'large', 'largest'],
    language: (raw) => raw === undefined || typeof raw === 'string',
    languageOffered: [undefined, true, false],
  },
};

export const settings = storedPreference(SETTINGS_KEY, settingsSpec);
