import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const namesCatalogue: Catalogue<keyof typeof messages> = { name: 'simon/names', messages };
