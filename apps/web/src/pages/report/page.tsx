import type { Page } from '../../shell/page.ts';
import { Reports } from './reports.tsx';
import { t } from './text.ts';

export const page: Page = { title: t('title'), description: t('description'), Content: Reports };
