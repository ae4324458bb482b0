import type { Catalogue } from '../text.ts';
import messages from './messages/en.json';

export const leaderCatalogue: Catalogue<keyof typeof messages> = { name: 'kit/leader', messages };
