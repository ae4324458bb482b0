import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const helpCatalogue: Catalogue<keyof typeof messages> = { name: 'spell/help', messages };
