import { gamePage } from '../../play/game-page.tsx';
import { entry } from './entry.ts';
import { Screen } from './screen.tsx';
import { setAside } from './set-aside.ts';

export const page = gamePage(entry, { setAside }, Screen);
