import type { Catalogue } from '../../kit/text.ts';
import messages from './messages/en.json';

export const helpCatalogue: Catalogue<keyof typeof messages> = { name: 'word/help', messages };
