import { word, type WordDeal, type WordOptions } from '@parlour/core/word';
import type { WordPack } from '@parlour/core/word/packs';
import type { Host } from '../kit/host.ts';
import { dealFromOwnPack, OWN_PACK } from '../kit/packs/own-pack.ts';
import { pickUnplayed } from '../kit/packs/unplayed.ts';
import { CHOICES, EVERY_THEME } from './choices.ts';
import { packsFor } from './packs.ts';

function dealFrom(
  seed: string,
  host: Host,
  packs: readonly WordPack[],
  options: WordOptions,
): WordDeal {
  const all = packs.flatMap((pack) => pack.words);
  const skipped = new Set(options.skip);
  const rest = all.filter((entry) => !skipped.has(entry));
  // Core has the error for a `skip` that leaves nothing.
  if (rest.length === 0) return word.deal(seed, { ...options, words: all });
  const picked = pickUnplayed(host, word.id, seed, rest);
  // Only words of its length can share its puzzle, and checking every pack would delay the tap.
  const words = all.filter((other) => other.length === picked.length);
  const { clue = packs.find((pack) => pack.words.includes(picked))?.theme } = options;
  const skip = words.filter((other) => other !== picked);
  return word.deal(seed, { ...options, words, skip, clue });
}

/** Deals by the options or else by the player's choices, and without waiting whenever it can. */
export function deal(
  seed: string,
  host: Host,
  options?: WordOptions,
): WordDeal | Promise<WordDeal> {
  if (options?.words !== undefined) return word.deal(seed, options);
  if (options) return dealFrom(seed, host, packsFor(EVERY_THEME), options);

  const choices = host.preference(CHOICES);
  const { pack, mode } = choices.get();
  const dealPack = (id: string): WordDeal => dealFrom(seed, host, packsFor(id), { mode });
  if (!pack.startsWith(OWN_PACK)) return dealPack(pack);
  return dealFromOwnPack(seed, host, {
    game: word,
    choices,
    usualPack: EVERY_THEME,
    dealUsual: () => dealPack(EVERY_THEME),
  });
}
