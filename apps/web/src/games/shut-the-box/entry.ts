import type { GameEntry } from '../entry.ts';

export const entry: GameEntry = {
  id: 'shut-the-box',
  name: 'Shut the Box',
  line: 'Roll the dice, match the total, turn every card.',
  accent: 'green',
  loadRecap: () => import('./recap.tsx'),
};
