import { word, type WordDeal, type WordMode, type WordOptions } from '@parlour/core/word';
import type { WordPack } from '@parlour/core/word/packs';
import type { Host } from '../kit/host.ts';
import {
  dealFromOwnPack,
  OWN_PACK,
  PACK_FIELDS,
  pickUnplayed,
  type PackChoices,
} from '../kit/packs.ts';
import type { PreferenceSpec } from '../kit/preference.ts';
import { starterPack, withWordPacks } from '../kit/word-packs.ts';
import { languageToDeal } from '../locales/index.ts';

export interface Choices extends PackChoices {
  readonly mode: WordMode;
}

export const MODES: readonly WordMode[] = ['first-letter', 'classic', 'relaxed'];
export const EVERY_THEME = 'all';

export const choicesSpec: PreferenceSpec<Choices> = {
  kind: 'choices',
  game: 'word',
  defaults: { mode: 'first-letter', pack: EVERY_THEME },
  allowed: { mode: MODES, ...PACK_FIELDS },
};

type Dealt = WordDeal | Promise<WordDeal>;

function dealFrom(
  seed: string,
  host: Host,
  packs: readonly WordPack[],
  options: WordOptions,
): WordDeal {
  const all = packs.flatMap((pack) => pack.words);
  const skipped = new Set(options.skip);
  const rest = all.filter((entry) => !skipped.has(entry));
  // If `skip` leaves no word, core is left to throw its own error.
  if (rest.length === 0) return word.deal(seed, { ...options, words: all });
  const picked = pickUnplayed(host, word.id, seed, rest);
  // Core accepts any first letter that makes a word of the list. Only words with the same ending
  // can do so, and having core check the whole pack would delay the deal.
  const words = all.filter((other) => other.slice(1) === picked.slice(1));
  const { clue = packs.find((pack) => pack.words.includes(picked))?.theme } = options;
  const skip = words.filter((other) => other !== picked);
  return word.deal(seed, { ...options, words, skip, clue });
}

function dealBuiltIn(seed: string, host: Host, chosen: PackChoices, options: WordOptions): Dealt {
  const language = languageToDeal(host, chosen.language);
  return withWordPacks(language, (packs) => {
    const offered = language === 'en' ? [...packs, starterPack] : packs;
    const pack = offered.find(({ id }) => id === chosen.pack);
    return dealFrom(seed, host, pack ? [pack] : packs, {
      ...options,
      language: options.language ?? language,
    });
  });
}

/** Deals from a pack or list. It gives a promise only if that has to be loaded first. */
export function dealChosen(seed: string, host: Host, chosen: Choices): Dealt {
  const { mode, language } = chosen;
  if (!chosen.pack.startsWith(OWN_PACK)) return dealBuiltIn(seed, host, chosen, { mode });
  return dealFromOwnPack(seed, host, chosen, {
    game: word,
    forget: () => host.preference(choicesSpec).set({ pack: EVERY_THEME }),
    dealDefault: () => dealBuiltIn(seed, host, { pack: EVERY_THEME, language }, { mode }),
  });
}

/** Deals by the options, or else by the player's choices. */
export function deal(seed: string, host: Host, options?: WordOptions): Dealt {
  if (!options) return dealChosen(seed, host, host.preference(choicesSpec).get());
  if (options.words !== undefined) return word.deal(seed, options);
  return dealBuiltIn(seed, host, { pack: EVERY_THEME, language: options.language }, options);
}
