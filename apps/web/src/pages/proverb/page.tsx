import { proverbDefinition } from '@parlour/games/proverb';
import { proverbEntry } from '../../catalog/proverb/entry.ts';
import { gamePage } from '../game/game-page.tsx';

export const page = gamePage({ entry: proverbEntry, definition: proverbDefinition });
