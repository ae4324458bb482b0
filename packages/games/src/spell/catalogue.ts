import type { Catalogue } from '../kit/index.ts';
import messages from './messages/en.json';

export const spellCatalogue: Catalogue<keyof typeof messages> = { name: 'spell', messages };
