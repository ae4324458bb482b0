import {
  draw,
  pick,
  type Game,
  type GameTypes,
  type ProverbDeal,
  type WordDeal,
  type WordMode,
} from '@parlour/core';
import type { Host, ListEntry, ListProblem, OwnList } from './host.ts';
import type { PreferenceSpec } from './preference.ts';

/** Where the player has chosen to be dealt from. */
export interface PackChoices {
  /** A pack's id. One that is not known, such as a later release's, plays as the default pack. */
  readonly pack: string;
  /** The language of a built-in pack. Left out, it follows the host's. */
  readonly language?: string;
}

export const PACK_FIELDS: PreferenceSpec<PackChoices>['allowed'] = {
  pack: (raw) => typeof raw === 'string',
  language: (raw) => raw === undefined || typeof raw === 'string',
};

/** Entries are remembered by a hash, which is short and spoils nothing if the storage is opened. */
const fingerprint = (entry: string): number => draw(entry, 0, 2 ** 32);

/** The entries of a game that have been dealt, the latest last. */
export const playedSpec = (
  game: string,
): PreferenceSpec<{ readonly played: readonly number[] }> => ({
  kind: 'played',
  game,
  defaults: { played: [] },
  allowed: { played: (raw) => Array.isArray(raw) && raw.every(Number.isInteger) },
});

/**
 * Picks an entry. Nothing comes back until its pack is used up, and never twice running. One
 * history serves every pack of a game, since packs can overlap.
 */
export function pickUnplayed(
  host: Pick<Host, 'preference'>,
  game: string,
  seed: string,
  pack: readonly string[],
): string {
  const history = host.preference(playedSpec(game));
  let { played } = history.get();
  const seen = new Set(played);
  let rest = pack.filter((entry) => !seen.has(fingerprint(entry)));
  if (rest.length === 0) {
    const inPack = new Set(pack.map(fingerprint));
    const latest = played.findLast((hash) => inPack.has(hash));
    played = played.filter((hash) => !inPack.has(hash));
    rest = pack.filter((entry) => fingerprint(entry) !== latest);
  }
  const entry = pick(seed, 0, rest.length > 0 ? rest : pack);
  history.set({ played: [...played, fingerprint(entry)] });
  return entry;
}

/** Deals one entry of a list, with its clue. `game` is the word puzzle or the proverb puzzle. */
export function dealEntry<T extends GameTypes>(
  game: Game<T>,
  entries: readonly ListEntry[],
  index: number,
  mode?: WordMode,
  language?: string,
  marking?: 1 | 2,
): T['deal'] {
  const { text, clue } = entries[index] as ListEntry;
  if (game.id !== 'word') return game.deal('', { proverbs: [text], clue, language });
  // The rest of the list goes too, since a first letter that makes another of its words also wins.
  const skip = entries.map((entry) => entry.text).filter((other) => other !== text);
  return game.deal('', { words: [{ text, clue }, ...skip], skip, mode, language, marking });
}

/** The text in a deal. As in `dealEntry`, the game is one of the two puzzles. */
export function textOfDeal({ id }: Pick<Game, 'id'>, deal: object): string {
  const { entry, word } = deal as WordDeal;
  return id === 'word' ? (entry ?? word) : (deal as ProverbDeal).proverb;
}

/** A pack whose id starts with this is one of the player's own lists. The rest is the list's id. */
export const OWN_PACK = 'list:';

/** What a game supplies to have a round dealt from one of the player's lists. */
interface Dealer<T extends GameTypes> {
  readonly game: Game<T>;
  /** Goes back to the default pack for good. */
  forget(): void;
  dealDefault(): T['deal'] | Promise<T['deal']>;
}

export async function listOfPack({ packs }: Host, pack: string): Promise<OwnList | ListProblem> {
  return packs ? packs.find(pack.slice(OWN_PACK.length)) : 'unavailable';
}

/**
 * Deals from the list that the player chose, as it is stored now, or else tells them and deals from
 * the default pack. Their choice is forgotten only if the list is known to have gone.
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
  return dealer.dealDefault();
}
