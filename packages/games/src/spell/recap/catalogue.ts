import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const recapCatalogue: Catalogue<keyof typeof messages> = { name: 'spell/recap', messages };
