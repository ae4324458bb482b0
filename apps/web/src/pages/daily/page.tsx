import type { Page } from '../../shell/page.ts';
import { Daily } from './daily.tsx';
import { t } from './text.ts';

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'daily',
  Content: Daily,
};
