import { wordDefinition } from '@parlour/games/word';
import { wordEntry } from '../../catalog/word/entry.ts';
import { gamePage } from '../game/game-page.tsx';

export const page = gamePage({ entry: wordEntry, definition: wordDefinition });
