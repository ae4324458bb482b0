import { gamePage } from '../../play/game-page.tsx';
import { choices } from './choices.ts';
import { entry } from './entry.ts';
import { Screen } from './screen.tsx';
import { store } from './store.ts';

/** The way out of a crash: back to the solo game from a match, or else a fresh solo game. */
function setAside(): void {
  if (choices.get().match) choices.set({ match: false });
  else store.setAside();
}

export const page = gamePage(entry, { setAside }, Screen);
