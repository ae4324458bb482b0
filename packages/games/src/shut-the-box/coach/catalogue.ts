import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const coachCatalogue: Catalogue<keyof typeof messages> = {
  name: 'shut-the-box/coach',
  messages,
};
