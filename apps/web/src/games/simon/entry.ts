import type { GameEntry } from '../entry.ts';

export const entry: GameEntry = {
  id: 'simon',
  name: 'Simon',
  line: 'Watch the lights, then play them back.',
  accent: 'red',
  loadRecap: () => import('./recap.tsx'),
};
