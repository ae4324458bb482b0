import type { Catalogue } from '../../kit/text.ts';
import messages from './messages/en.json';

export const optionsCatalogue: Catalogue<keyof typeof messages> = {
  name: 'proverb/options',
  messages,
};
