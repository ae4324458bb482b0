import type { Game, GameTypes, WordMode } from '@parlour/core';
import { notify } from '../../shell/notify.ts';
import { dealEntry } from './deal-entry.ts';
import { OWN_PACK } from './pack-id.ts';
import { findList } from './store.ts';

/** What a game lends to have a round dealt from one of the player's lists. */
interface Dealer<T extends GameTypes> {
  readonly game: Game<T>;
  readonly choices: {
    get(): { readonly pack: string; readonly mode?: WordMode };
    set(changes: { readonly pack: string }): void;
  };
  /** The pack to fall back on. */
  readonly usualPack: string;
  pickUnplayed(seed: string, texts: readonly string[]): string;
  deal(seed: string, pack: string): T['deal'] | Promise<T['deal']>;
}

export function listOfPack(pack: string): ReturnType<typeof findList> {
  return findList(pack.slice(OWN_PACK.length));
}

/**
 * Deals from the player's own list, as it is stored now, or else tells them and deals from the usual
 * pack. Their choice of pack is forgotten only if the list is known to have gone.
 */
export async function dealFromOwnPack<T extends GameTypes>(
  seed: string,
  pack: string,
  dealer: Dealer<T>,
): Promise<T['deal']> {
  const { game, choices, usualPack } = dealer;
  const list = await listOfPack(pack);
  if (typeof list === 'object' && list.game === game.id) {
    const texts = list.entries.map(({ text }) => text);
    const index = texts.indexOf(dealer.pickUnplayed(seed, texts));
    return dealEntry(game, list.entries, index, choices.get().mode);
  }
  if (list === 'unavailable') {
    notify('Your list could not be read just now, so this is from the usual pack.');
  } else {
    notify('The list that you were playing is no longer here, so this is from the usual pack.');
    choices.set({ pack: usualPack });
  }
  return dealer.deal(seed, usualPack);
}
