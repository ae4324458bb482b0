import type { Page } from '../../shell/page.ts';
import { Stats } from './stats.tsx';
import { t } from './text.ts';

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'stats',
  Content: Stats,
};
