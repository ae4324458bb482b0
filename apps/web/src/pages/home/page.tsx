import type { Page } from '../../shell/page.ts';
import { Home } from './home.tsx';

export const page: Page = {
  title: 'Parlour: four classic games',
  description:
    'A proverb puzzle, a word puzzle, Shut the Box and Simon. Free to play, with no ads, accounts or tracking.',
  Content: Home,
};
