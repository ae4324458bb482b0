import type { WordMode } from '@parlour/core/word';

export const MODES: readonly WordMode[] = ['first-letter', 'classic', 'relaxed'];

export const MODE_NAMES: Readonly<Record<WordMode, string>> = {
  'first-letter': 'First letter',
  classic: 'Classic',
  relaxed: 'Relaxed',
};

export const MODE_OPTIONS = MODES.map((value) => ({ value, label: MODE_NAMES[value] }));
