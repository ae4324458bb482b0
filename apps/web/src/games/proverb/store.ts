import {
  proverb,
  standardProverbs,
  type ProverbDeal,
  type ProverbTypes,
} from '@parlour/core/proverb';
import { OWN_PACK } from '../../features/lists/pack-id.ts';
import { plural } from '../../shell/plural.ts';
import { announce } from '../../shell/announcements.ts';
import { createGameStore } from '../../stores/game-store.ts';
import type { Table } from '../../stores/game-types.ts';
import { createPreference } from '../../storage/preference.ts';
import { createUnplayedPicker } from '../../stores/unplayed.ts';
import { fieldsOf } from '@parlour/games/kit';
import { loadPacks } from './load-packs.ts';
import { respond } from './respond.ts';
import { clueOf, flipsLeft, wordsOf } from './wording.ts';

/** Where the player is in a round, beyond what the rules know. */
export interface Draft {
  /** `warned` is the dialog after the last flip, and `wrong` the choice after a wrong guess. */
  readonly step: 'flipping' | 'warned' | 'guessing' | 'wrong';
  readonly text: string;
}

export type ProverbTable = Table<ProverbTypes, Draft>;

/** Named here as well as in the packs, so that the standard game need not load them. */
export const STANDARD_PACK = { id: 'standard', theme: 'Old favourites' };

export const choices = createPreference(
  'choices:proverb',
  { pack: STANDARD_PACK.id },
  { pack: (raw) => typeof raw === 'string' },
);

const pickUnplayed = createUnplayedPicker(proverb.id);

async function dealOwn(seed: string, pack: string): Promise<ProverbDeal> {
  const { dealFromOwnPack } = await import('../../features/lists/own-pack.ts');
  return dealFromOwnPack(seed, pack, {
    game: proverb,
    choices,
    usualPack: STANDARD_PACK.id,
    pickUnplayed,
    deal,
  });
}

function deal(seed: string, pack = choices.get().pack): ProverbDeal | Promise<ProverbDeal> {
  const dealFrom = (texts = standardProverbs): ProverbDeal =>
    proverb.deal(seed, { proverbs: [pickUnplayed(seed, texts)] });
  if (pack === STANDARD_PACK.id) return dealFrom();
  if (pack.startsWith(OWN_PACK)) return dealOwn(seed, pack);
  return loadPacks().then(({ findPack }) =>
    dealFrom(findPack(pack)?.proverbs.map(({ text }) => text)),
  );
}

export const store = createGameStore<ProverbTypes, Draft>({
  game: proverb,
  deal,
  draft(raw, view) {
    const { step, text } = fieldsOf(raw);
    // A page never opens on a dialog: with no flips left, it opens on the guess.
    const guessing = step === 'guessing' || view.flipsLeft === 0;
    return {
      step: step === 'wrong' ? step : guessing ? 'guessing' : 'flipping',
      text: typeof text === 'string' ? text : '',
    };
  },
  onMove: respond,
  onDeal: (view) =>
    announce(
      `A new proverb of ${plural(wordsOf(view).length, 'word')}. ${clueOf(view)}${flipsLeft(view)}`,
    ),
});
