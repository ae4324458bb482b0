import type { Game, GameTypes, WordMode } from '@parlour/core';
import type { Host } from '../host.ts';
import { dealEntry } from './deal-entry.ts';
import type { ListProblem, OwnList } from './host-packs.ts';
import { pickUnplayed } from './unplayed.ts';

/** A pack whose id starts with this is one of the player's own lists. The rest is the list's id. */
export const OWN_PACK = 'list:';

/** What a game supplies to have a round dealt from one of the player's lists. */
interface Dealer<T extends GameTypes> {
  readonly game: Game<T>;
  /** Goes back to the usual pack for good. */
  forget(): void;
  dealUsual(): T['deal'] | Promise<T['deal']>;
}

export async function listOfPack({ packs }: Host, pack: string): Promise<OwnList | ListProblem> {
  return packs ? packs.find(pack.slice(OWN_PACK.length)) : 'unavailable';
}

/**
 * Deals from the list that the player chose, as it is stored now, or else tells them and deals from
 * the usual pack. Their choice is forgotten only if the list is known to have gone.
 */
export async function dealFromOwnPack<T extends GameTypes>(
  seed: string,
  host: Host,
  { pack, mode }: { readonly pack: string; readonly mode?: WordMode },
  dealer: Dealer<T>,
): Promise<T['deal']> {
  const { game } = dealer;
  const list = await listOfPack(host, pack);
  if (typeof list === 'object' && list.game === game.id) {
    const texts = list.entries.map(({ text }) => text);
    const index = texts.indexOf(pickUnplayed(host, game.id, seed, texts));
    return dealEntry(game, list.entries, index, mode, list.language);
  }
  host.packs?.reportProblem(list === 'unavailable' ? list : 'missing');
  if (list !== 'unavailable') dealer.forget();
  return dealer.dealUsual();
}
