import type { Page } from '../../shell/page.ts';
import { Daily } from './daily.tsx';

export const page: Page = {
  title: 'Today’s four · Parlour',
  description:
    'A proverb, a word, a box and a Simon sequence: the same for everyone, new each day.',
  section: 'daily',
  Content: Daily,
};
