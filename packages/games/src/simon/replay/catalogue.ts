import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const replayCatalogue: Catalogue<keyof typeof messages> = { name: 'simon/replay', messages };
