import type { GameEntry } from '../entry.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog');

const loadRecap: GameEntry['loadRecap'] = () => import('@parlour/games/spell/recap');

export const spellEntry: GameEntry = {
  id: 'spell',
  page: 'spell',
  name: t('spellName'),
  line: t('spellLine'),
  accent: 'green',
  isShown: () => true,
  loadRules: async () => (await loadRecap()).recap.game,
  loadRecap,
  loadReviewer: () => import('@parlour/games/spell/review'),
  loadStatistics: () => import('./statistics.tsx'),
  loadRecordsMerge: null,
};
