import { word, type WordDeal } from '@parlour/core/word';
import type { WordPack } from '@parlour/core/word/packs';
import { OWN_PACK } from '../../features/lists/pack-id.ts';
import { createUnplayedPicker } from '../../stores/unplayed.ts';
import { choices, EVERY_THEME } from './choices.ts';
import { openers } from './openers.ts';

type Packs = typeof import('./packs.ts');

const pickUnplayed = createUnplayedPicker(word.id);
let loaded: Packs | undefined;

export async function loadPacks(): Promise<Packs> {
  loaded = await import('./packs.ts');
  return loaded;
}

function dealFrom(seed: string, packs: readonly Omit<WordPack, 'id'>[]): WordDeal {
  const all = packs.flatMap((pack) => pack.words);
  const picked = pickUnplayed(seed, all);
  // Only words of its length can share its puzzle, and checking every pack would delay the tap.
  const words = all.filter((other) => other.length === picked.length);
  return word.deal(seed, {
    words,
    skip: words.filter((other) => other !== picked),
    mode: choices.get().mode,
    clue: packs.find((pack) => pack.words.includes(picked))?.theme,
  });
}

function dealPack(seed: string, pack: string): WordDeal | Promise<WordDeal> {
  if (loaded) return dealFrom(seed, loaded.packsFor(pack));
  return loadPacks().then(({ packsFor }) => dealFrom(seed, packsFor(pack)));
}

async function dealOwn(seed: string, pack: string): Promise<WordDeal> {
  const { dealFromOwnPack } = await import('../../features/lists/own-pack.ts');
  return dealFromOwnPack(seed, pack, {
    game: word,
    choices,
    usualPack: EVERY_THEME,
    pickUnplayed,
    deal: dealPack,
  });
}

/** Deals by the player's choices, and without waiting whenever it can. */
export function deal(seed: string, isFirstRound: boolean): WordDeal | Promise<WordDeal> {
  const { pack } = choices.get();
  if (pack.startsWith(OWN_PACK)) return dealOwn(seed, pack);
  if (!loaded && isFirstRound && pack === EVERY_THEME) return dealFrom(seed, openers);
  return dealPack(seed, pack);
}
