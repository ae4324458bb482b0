import type { ComponentType } from 'react';
import type { GameId } from './ids.ts';
import { ProverbMiniature } from './proverb/miniature.tsx';
import { ShutTheBoxMiniature } from './shut-the-box/miniature.tsx';
import { SimonMiniature } from './simon/miniature.tsx';
import { WordMiniature } from './word/miniature.tsx';

/** A still picture of each game. They are apart from the entries, as only the home page has them. */
export const miniatures: Readonly<Record<GameId, ComponentType>> = {
  proverb: ProverbMiniature,
  word: WordMiniature,
  'shut-the-box': ShutTheBoxMiniature,
  simon: SimonMiniature,
};
