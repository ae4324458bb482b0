import {
  proverb,
  standardProverbs,
  type ProverbDeal,
  type ProverbOptions,
} from '@parlour/core/proverb';
import type { Host } from '../kit/host.ts';
import { dealFromOwnPack, OWN_PACK } from '../kit/packs/own-pack.ts';
import { pickUnplayed } from '../kit/packs/unplayed.ts';
import { CHOICES, STANDARD_PACK } from './choices.ts';
import { loadPacks } from './load-packs.ts';

/** Deals by the options or else by the player's choices, and without waiting whenever it can. */
export function deal(
  seed: string,
  host: Host,
  options?: ProverbOptions,
): ProverbDeal | Promise<ProverbDeal> {
  if (options?.proverbs !== undefined) return proverb.deal(seed, options);
  const dealFrom = (texts = standardProverbs): ProverbDeal =>
    proverb.deal(seed, { ...options, proverbs: [pickUnplayed(host, proverb.id, seed, texts)] });

  const choices = host.preference(CHOICES);
  const { pack } = choices.get();
  if (options || pack === STANDARD_PACK.id) return dealFrom();
  if (!pack.startsWith(OWN_PACK)) return loadPacks().then(({ textsOf }) => dealFrom(textsOf(pack)));
  return dealFromOwnPack(seed, host, {
    game: proverb,
    choices,
    usualPack: STANDARD_PACK.id,
    dealUsual: dealFrom,
  });
}
