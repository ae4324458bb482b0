import type { Page } from '../../shell/page.ts';
import { Home } from './home.tsx';
import { t } from './text.ts';

export const page: Page = {
  title: t('title'),
  description: t('description'),
  likelyLinks: '.game-card > a, .today-next',
  Content: Home,
};
