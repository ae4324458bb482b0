import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const resultsCatalogue: Catalogue<keyof typeof messages> = {
  name: 'spell/results',
  messages,
};
