import type { Game, GameTypes, WordMode } from '@parlour/core';
import { notify } from '../stores/notices.ts';
import { dealEntry } from './deal-entry.ts';
import type { List } from './list.ts';
import { OWN_PACK } from './pack-id.ts';
import { findList } from './store.ts';

export function listOfPack(pack: string): Promise<List | undefined> {
  return findList(pack.slice(OWN_PACK.length));
}

/**
 * Deals the entry that `pick` chooses from the player's own list, as it is stored now. If the list
 * has gone, the player is told and the answer is `undefined`.
 */
export async function dealFromOwnPack<T extends GameTypes>(
  game: Game<T>,
  pack: string,
  pick: (texts: readonly string[]) => string,
  mode?: WordMode,
): Promise<T['deal'] | undefined> {
  const list = await listOfPack(pack);
  if (list?.game !== game.id) {
    notify('The list that you were playing is no longer here, so this is from the usual pack.');
    return undefined;
  }
  const texts = list.entries.map(({ text }) => text);
  return dealEntry(game, list.entries, texts.indexOf(pick(texts)), mode);
}
