import type { Page } from '../../shell/page.ts';
import { portalText } from '../../shell/text.ts';
import { Worksheets } from './worksheets.tsx';

const t = portalText('pages/print');

export const page: Page = { title: t('title'), description: t('description'), Content: Worksheets };
