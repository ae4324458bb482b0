import type { Page } from '../../shell/page.ts';
import { Stats } from './stats.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/stats');

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'stats',
  Content: Stats,
};
