import type { Catalogue } from '../kit/text.ts';
import messages from './messages/en.json';

export const wordCatalogue: Catalogue<keyof typeof messages> = { name: 'word', messages };
