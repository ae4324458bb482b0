import type { Page } from '../../shell/page.ts';
import { Daily } from './daily.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/daily');

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'daily',
  Content: Daily,
};
