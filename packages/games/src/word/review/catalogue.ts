import type { Catalogue } from '../../kit/text.ts';
import messages from './messages/en.json';

export const reviewCatalogue: Catalogue<keyof typeof messages> = { name: 'word/review', messages };
