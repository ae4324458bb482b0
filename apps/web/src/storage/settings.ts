import { createPreference } from './preference.ts';

export interface Settings {
  readonly theme: 'night' | 'light' | 'system';
  readonly sound: boolean;
  /** From 0 to 1. */
  readonly volume: number;
  readonly motion: 'system' | 'reduced';
  readonly vibration: boolean;
}

export const settings = createPreference<Settings>(
  'settings',
  { theme: 'night', sound: true, volume: 0.7, motion: 'system', vibration: true },
  {
    theme: ['night', 'light', 'system'],
    sound: [true, false],
    volume: (raw) => typeof raw === 'number' && raw >= 0 && raw <= 1,
    motion: ['system', 'reduced'],
    vibration: [true, false],
  },
);
