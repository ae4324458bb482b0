import type { Page } from '../../shell/page.ts';
import { Reports } from './reports.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/report');

export const page: Page = { title: t('title'), description: t('description'), Content: Reports };
