import type { Page } from '../../shell/page.ts';
import { Create } from './create.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/create');

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'create',
  Content: Create,
};
