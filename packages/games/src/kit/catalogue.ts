import messages from './messages/en.json';
import type { Catalogue } from './text.ts';

export const kitCatalogue: Catalogue<keyof typeof messages> = { name: 'kit', messages };
