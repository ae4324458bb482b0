import type { Page } from '../../shell/page.ts';
import { Create } from './create.tsx';
import { t } from './text.ts';

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'create',
  Content: Create,
};
