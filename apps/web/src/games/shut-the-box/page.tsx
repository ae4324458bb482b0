import { gamePage } from '../../play/game-page.tsx';
import { entry } from './entry.ts';
import { Screen } from './screen.tsx';
import { store } from './store.ts';

export const page = gamePage(entry, store, Screen);
