import type { ComponentType } from 'react';
import type { GameId } from './ids.ts';
import { ProverbMiniature } from './proverb/miniature.tsx';
import { ShutTheBoxMiniature } from './shut-the-box/miniature.tsx';
import { SimonMiniature } from './simon/miniature.tsx';
import { WordMiniature } from './word/miniature.tsx';

/**
 * A still picture for each game's card on the home page, or `null` for a game that has no card.
 * They are apart from the entries, as only the home page has them.
 */
export const miniatures: Readonly<Record<GameId, ComponentType | null>> = {
  proverb: ProverbMiniature,
  word: WordMiniature,
  'shut-the-box': ShutTheBoxMiniature,
  simon: SimonMiniature,
  spell: null,
};
