import type { GameEntry } from '../entry.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog');

const loadRecap: GameEntry['loadRecap'] = () => import('@parlour/games/proverb/recap');

export const proverbEntry: GameEntry = {
  id: 'proverb',
  page: 'proverb',
  name: t('proverbName'),
  line: t('proverbLine'),
  accent: 'yellow',
  isShown: () => true,
  loadRules: async () => (await loadRecap()).recap.game,
  loadRecap,
  loadReviewer: () => import('@parlour/games/proverb/review'),
  loadStatistics: () => import('./statistics.tsx'),
  loadRecordsMerge: null,
};
