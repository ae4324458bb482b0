import type { GameEntry } from '../entry.ts';

export const entry: GameEntry = {
  id: 'word',
  name: 'Word Puzzle',
  line: 'Find the missing letter, or the whole hidden word.',
  accent: 'blue',
  loadRecap: () => import('./recap.tsx'),
};
