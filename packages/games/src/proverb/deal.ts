import { proverb, type ProverbDeal, type ProverbOptions } from '@parlour/core/proverb';
import type { ProverbPack } from '@parlour/core/proverb/packs';
import type { Host } from '../kit/host.ts';
import {
  dealFromOwnPack,
  OWN_PACK,
  PACK_FIELDS,
  pickUnplayed,
  type PackChoices,
} from '../kit/packs.ts';
import type { PreferenceSpec } from '../kit/preference.ts';
import { bundledLanguage, bundledProverbs } from '../locales/bundled.ts';
import { languageToDeal } from '../locales/index.ts';
import { loadProverbPacks } from './packs.ts';

export const STANDARD_PACK = 'standard';
/** The id of every pack together. */
export const EVERY_PACK = 'all';

export const choicesSpec: PreferenceSpec<PackChoices> = {
  kind: 'choices',
  game: 'proverb',
  defaults: { pack: STANDARD_PACK },
  allowed: PACK_FIELDS,
};

type Dealt = ProverbDeal | Promise<ProverbDeal>;

/** A pack that is not known, such as a later release's, plays as the standard one. */
function textsOf(packs: readonly ProverbPack[], id: string): string[] {
  const chosen = packs.filter((pack) => id === EVERY_PACK || pack.id === id);
  const drawn = chosen.length > 0 ? chosen : packs.slice(0, 1);
  return drawn.flatMap((pack) => pack.proverbs.map(({ text }) => text));
}

function dealBuiltIn(
  seed: string,
  host: Host,
  chosen: PackChoices,
  options?: ProverbOptions,
): Dealt {
  const language = languageToDeal(host, chosen.language);
  const dealFrom = (texts: readonly string[]): ProverbDeal =>
    proverb.deal(seed, {
      ...options,
      language: options?.language ?? language,
      proverbs: [pickUnplayed(host, proverb.id, seed, texts)],
    });
  if (chosen.pack === STANDARD_PACK && language === bundledLanguage) {
    return dealFrom(textsOf([bundledProverbs], STANDARD_PACK));
  }
  return loadProverbPacks(language).then((packs) => dealFrom(textsOf(packs, chosen.pack)));
}

/** Deals from a pack or list. It gives a promise only if that has to be loaded first. */
export function dealChosen(seed: string, host: Host, chosen: PackChoices): Dealt {
  if (!chosen.pack.startsWith(OWN_PACK)) return dealBuiltIn(seed, host, chosen);
  return dealFromOwnPack(seed, host, chosen, {
    game: proverb,
    forget: () => host.preference(choicesSpec).set({ pack: STANDARD_PACK }),
    dealDefault: () => dealBuiltIn(seed, host, { ...chosen, pack: STANDARD_PACK }),
  });
}

/** Deals by the options, or else by the player's choices. */
export function deal(seed: string, host: Host, options?: ProverbOptions): Dealt {
  if (!options) return dealChosen(seed, host, host.preference(choicesSpec).get());
  if (options.proverbs !== undefined) return proverb.deal(seed, options);
  return dealBuiltIn(seed, host, { pack: STANDARD_PACK, language: options.language }, options);
}
