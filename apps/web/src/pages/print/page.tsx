import type { Page } from '../../shell/page.ts';
import { t } from './text.ts';
import { Worksheets } from './worksheets.tsx';

export const page: Page = { title: t('title'), description: t('description'), Content: Worksheets };
