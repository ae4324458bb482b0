import { preferenceKey } from '../../storage/keys.ts';
import { peek } from '../../storage/under-way.ts';
import type { GameEntry, RegisteredGame } from '../entry.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog');

const loadRecap: GameEntry['loadRecap'] = () => import('@parlour/games/shut-the-box/recap');

/** The page opens on the match or the solo game, whichever it last showed. */
const showsMatch = (): boolean => peek(preferenceKey('choices', 'shut-the-box')).match === true;

export const shutTheBoxEntry: GameEntry = {
  id: 'shut-the-box',
  page: 'shut-the-box',
  name: t('boxName'),
  line: t('boxLine'),
  accent: 'green',
  isShown: () => !showsMatch(),
  loadRules: async () => (await loadRecap()).recap.game,
  loadRecap,
  loadReviewer: () => import('@parlour/games/shut-the-box/review'),
  loadStatistics: () => import('./statistics.tsx'),
  loadRecordsMerge: null,
};

export const matchEntry: RegisteredGame = {
  id: 'shut-the-box/match',
  page: 'shut-the-box',
  isShown: showsMatch,
  loadRules: async () => (await import('@parlour/core/shut-the-box/match')).shutTheBoxMatch,
  loadRecordsMerge: null,
};
