import type { GameEntry } from '../entry.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog');

const loadRecap: GameEntry['loadRecap'] = () => import('@parlour/games/simon/recap');

export const simonEntry: GameEntry = {
  id: 'simon',
  page: 'simon',
  name: t('simonName'),
  line: t('simonLine'),
  accent: 'red',
  isShown: () => true,
  loadRules: async () => (await loadRecap()).recap.game,
  loadRecap,
  loadReviewer: () => import('@parlour/games/simon/review'),
  loadStatistics: () => import('./statistics.tsx'),
  loadRecordsMerge: async () => (await import('./merge-records.ts')).mergeRecords,
};
