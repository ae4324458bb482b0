import type { GameEntry } from '../entry.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog');

const loadRecap: GameEntry['loadRecap'] = () => import('@parlour/games/word/recap');

export const wordEntry: GameEntry = {
  id: 'word',
  page: 'word',
  name: t('wordName'),
  line: t('wordLine'),
  accent: 'blue',
  isShown: () => true,
  loadRules: async () => (await loadRecap()).recap.game,
  loadRecap,
  loadReviewer: () => import('@parlour/games/word/review'),
  loadStatistics: () => import('./statistics.tsx'),
  loadRecordsMerge: null,
};
