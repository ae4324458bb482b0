import { simonDefinition } from '@parlour/games/simon';
import { simonEntry } from '../../catalog/simon/entry.ts';
import { gamePage } from '../game/game-page.tsx';

export const page = gamePage({ entry: simonEntry, definition: simonDefinition });
