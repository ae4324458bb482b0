import type { Catalogue } from '../kit/index.ts';
import messages from './messages/en.json';

export const simonCatalogue: Catalogue<keyof typeof messages> = { name: 'simon', messages };
