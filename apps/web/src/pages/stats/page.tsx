import type { Page } from '../../shell/page.ts';
import { Stats } from './stats.tsx';

export const page: Page = {
  title: 'Statistics · Parlour',
  description: 'Your results, bests and history in every game, kept on your own device.',
  section: 'stats',
  Content: Stats,
};
