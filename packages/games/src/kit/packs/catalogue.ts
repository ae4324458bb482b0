import type { Catalogue } from '../text.ts';
import messages from './messages/en.json';

export const packsCatalogue: Catalogue<keyof typeof messages> = { name: 'kit/packs', messages };
