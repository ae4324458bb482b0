import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const optionsCatalogue: Catalogue<keyof typeof messages> = {
  name: 'spell/options',
  messages,
};
