import { choices } from './choices.ts';
import { store } from './store.ts';

/** The way out of a crash: back to the solo game from a match, or else a fresh round. */
export function setAside(): void {
  // An occasion is shown even while a match is remembered.
  if (choices.get().match && !store.getState().occasion) choices.set({ match: false });
  else store.setAside();
}
