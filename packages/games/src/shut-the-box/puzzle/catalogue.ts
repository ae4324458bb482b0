import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const puzzleCatalogue: Catalogue<keyof typeof messages> = {
  name: 'shut-the-box/puzzle',
  messages,
};
