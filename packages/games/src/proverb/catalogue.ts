import type { Catalogue } from '../kit/text.ts';
import messages from './messages/en.json';

export const proverbCatalogue: Catalogue<keyof typeof messages> = { name: 'proverb', messages };
