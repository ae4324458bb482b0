import {
  parsePreference,
  type GameSettings,
  type Preference,
  type PreferenceSpec,
} from '@parlour/games/kit';
import { createStore } from 'zustand';
import { watchStorage } from '../platform/storage.ts';
import { preferenceKey, SETTINGS_KEY } from './keys.ts';
import { storedRecord } from './record.ts';

/** A few fields in localStorage, kept in step across tabs. */
export function storedPreference<Fields extends object>(
  key: string,
  spec: Pick<PreferenceSpec<Fields>, 'defaults' | 'allowed'>,
): Preference<Fields> {
  const record = storedRecord(key, (data) => parsePreference(spec, data));
  const store = createStore<Fields>(() => spec.defaults);

  function get(): Fields {
    if (record.isStale()) store.setState(record.read() ?? spec.defaults, true);
    return store.getState();
  }

  if (!import.meta.env.SSR) {
    get();
    watchStorage(get);
  }

  return {
    ...store,
    get,
    set(changes) {
      const fields = { ...get(), ...changes };
      record.write(fields);
      store.setState(fields, true);
    },
  };
}

const gamePreferences = new Map<string, unknown>();

/**
 * One of a game's preferences. It is made once a page, since two copies would miss each other's
 * changes.
 */
export function gamePreference<Fields extends object>(
  spec: PreferenceSpec<Fields>,
): Preference<Fields> {
  const key = preferenceKey(spec.kind, spec.game);
  if (!gamePreferences.has(key)) gamePreferences.set(key, storedPreference(key, spec));
  return gamePreferences.get(key) as Preference<Fields>;
}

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
