import type { Page } from '../../shell/page.ts';
import { Create } from './create.tsx';

export const page: Page = {
  title: 'Create · Parlour',
  description:
    'Make a puzzle for a friend, or turn a spelling list into a game for a class. Share it as a link or a QR code.',
  section: 'create',
  Content: Create,
};
