import type { Catalogue } from '../../kit/text.ts';
import messages from './messages/en.json';

export const recapCatalogue: Catalogue<keyof typeof messages> = { name: 'proverb/recap', messages };
