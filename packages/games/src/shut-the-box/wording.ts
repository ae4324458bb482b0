import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import { sentences, type Text } from '../kit/index.ts';
import { cardValues, rollValues, sumOf } from './cards.ts';
import type { boxCatalogue } from './catalogue.ts';
import { percentage } from './percentage.ts';
import type { Flipped, ShutTheBoxHint } from './types.ts';

export type BoxText = Text<keyof typeof boxCatalogue.messages>;

export function openWords(t: BoxText, { open }: ShutTheBoxView): string {
  return t('boardOpen', cardValues(t, open));
}

/** What to do next, or how the game ended. */
export function prompt(t: BoxText, view: ShutTheBoxView, flipped: Flipped = []): string {
  const { status, total, score, diceAllowed } = view;
  if (status === 'won') return t('won');
  if (status === 'lost') return t('lost', { total, score });
  if (view.phase === 'roll') {
    if (diceAllowed.length > 1) return t('promptRollEither');
    return diceAllowed[0] === 1 ? t('promptRollOne') : t('promptRoll');
  }
  const sum = sumOf(flipped);
  if (sum === 0) return t('promptFlip', { total });
  if (sum > total) return t('sumOver', { sum, total });
  return sum === total ? t('sumRight', { total }) : t('sumUnder', { sum, total });
}

/** A move and what follows from it, for a screen reader. */
export function moveWords(t: BoxText, action: ShutTheBoxAction, after: ShutTheBoxView): string {
  return sentences(
    action.type === 'roll'
      ? t('youRolled', rollValues(t, after))
      : t('youShut', cardValues(t, action.tiles)),
    after.phase !== 'over' && openWords(t, after),
    prompt(t, after),
  );
}

export function boardWords(t: BoxText, view: ShutTheBoxView, flipped: Flipped): string {
  return sentences(
    view.open.length > 0 && openWords(t, view),
    view.phase === 'shut' && t('boardRolled', rollValues(t, view)),
    flipped.length > 0 && t('boardFlipped', cardValues(t, flipped)),
    view.phase !== 'over' && t('boardScore', { score: view.score }),
  );
}

export function hintWords(t: BoxText, hint: ShutTheBoxHint): string {
  const { action } = hint;
  const chance = percentage(t, hint.chance);
  if (action.type === 'roll') {
    const count = action.dice ?? 2;
    return hint.chance > 0 ? t('hintRoll', { count, chance }) : t('hintRollForScore', { count });
  }
  const cards = cardValues(t, action.tiles);
  return hint.chance > 0 ? t('hintFlip', { ...cards, chance }) : t('hintFlipForScore', cards);
}
