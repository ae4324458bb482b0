import type { GameEntry } from '../entry.ts';

export const entry: GameEntry = {
  id: 'proverb',
  name: 'Proverb Puzzle',
  line: 'Flip a few letters, then name the old saying.',
  accent: 'yellow',
  loadRecap: () => import('./recap.tsx'),
};
