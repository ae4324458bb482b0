import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import { sentences, useHost, usePreference, type Host } from '../kit/index.ts';
import { catalogue, type TextOf } from '../locales/catalogue.ts';
import { shutTheBoxAids } from './choices.ts';
import { cardValues, percentage, rollValues, sumOf } from './names.ts';
import type { Flipped, ShutTheBoxHint } from './types.ts';

/** What a box's words depend on, besides the position. */
export interface Wording {
  readonly host: Host;
  readonly t: TextOf<'shut-the-box'>;
  readonly ownSums: boolean;
}

export function wordingOf(host: Host): Wording {
  const { ownSums } = host.preference(shutTheBoxAids).getState();
  return { host, t: host.text(catalogue('shut-the-box')), ownSums };
}

export function useWording(): Wording {
  return { ...wordingOf(useHost()), ownSums: usePreference(shutTheBoxAids).ownSums };
}

export function openWords({ t }: Wording, { open }: ShutTheBoxView): string {
  return t('boardOpen', cardValues(t, open));
}

/** What to do next, or how the game ended. */
export function prompt(
  { t, ownSums }: Wording,
  view: ShutTheBoxView,
  flipped: Flipped = [],
): string {
  const { status, total, score, diceAllowed } = view;
  if (status === 'won') return t('won');
  if (status === 'lost') return t('lost', { total, score });
  if (view.phase === 'roll') {
    if (diceAllowed.length > 1) return t('promptRollEither');
    return diceAllowed[0] === 1 ? t('promptRollOne') : t('promptRoll');
  }
  const sum = sumOf(flipped);
  if (ownSums) return sum === 0 ? t('ownPromptFlip') : t('ownPromptEnd');
  if (sum === 0) return t('promptFlip', { total });
  if (sum > total) return t('sumOver', { sum, total });
  return sum === total ? t('sumRight', { total }) : t('sumUnder', { sum, total });
}

export function wrongSumWords({ t, ownSums }: Wording, cards: Flipped, total: number): string {
  const sum = sumOf(cards);
  if (ownSums) return sum > total ? t('ownSumOver') : t('ownSumUnder');
  return t('wrongSum', { count: cards.length, cards: cards.join(' + '), sum, total });
}

/** A move and the cards that it leaves, for a screen reader. */
export function moveWords(
  wording: Wording,
  action: ShutTheBoxAction,
  after: ShutTheBoxView,
): string {
  const { t, ownSums } = wording;
  return sentences(
    action.type === 'roll'
      ? t('youRolled', rollValues(t, after, ownSums))
      : t('youShut', cardValues(t, action.tiles)),
    after.phase !== 'over' && openWords(wording, after),
  );
}

export function boardWords(wording: Wording, view: ShutTheBoxView, flipped: Flipped): string {
  const { t, ownSums } = wording;
  return sentences(
    view.open.length > 0 && openWords(wording, view),
    view.phase === 'shut' && t('boardRolled', rollValues(t, view, ownSums)),
    flipped.length > 0 && t('boardFlipped', cardValues(t, flipped)),
    view.phase !== 'over' && t('boardScore', { score: view.score }),
  );
}

export function hintWords({ t }: Wording, hint: ShutTheBoxHint): string {
  const { action } = hint;
  const chance = percentage(t, hint.chance);
  if (action.type === 'roll') {
    const count = action.dice ?? 2;
    return hint.chance > 0 ? t('hintRoll', { count, chance }) : t('hintRollForScore', { count });
  }
  const cards = cardValues(t, action.tiles);
  return hint.chance > 0 ? t('hintFlip', { ...cards, chance }) : t('hintFlipForScore', cards);
}
