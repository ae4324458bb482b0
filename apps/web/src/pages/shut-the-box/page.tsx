import { shutTheBoxChoices, shutTheBoxDefinition } from '@parlour/games/shut-the-box';
import { shutTheBoxEntry } from '../../catalog/shut-the-box/entry.ts';
import { gamePreference } from '../../storage/preference.ts';
import { gamePage } from '../game/game-page.tsx';

function leaveMatch(): boolean {
  const choices = gamePreference(shutTheBoxChoices);
  const wasInMatch = choices.get().match;
  if (wasInMatch) choices.set({ match: false });
  return wasInMatch;
}

export const page = gamePage({
  entry: shutTheBoxEntry,
  definition: shutTheBoxDefinition,
  leaveOtherGame: leaveMatch,
});
