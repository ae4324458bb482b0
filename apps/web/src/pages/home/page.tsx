import type { Page } from '../../shell/page.ts';
import { Home } from './home.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/home');

export const page: Page = {
  title: t('title'),
  description: t('description'),
  likelyLinks: '.game-card > a, .today-next',
  Content: Home,
};
