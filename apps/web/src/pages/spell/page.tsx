import { spellDefinition } from '@parlour/games/spell';
import { spellEntry } from '../../catalog/spell/entry.ts';
import { gamePage } from '../game/game-page.tsx';

export const page = gamePage({ entry: spellEntry, definition: spellDefinition });
