import { replay } from '@parlour/core';
import { shutTheBox, type ShutTheBoxDeal, type ShutTheBoxState } from '@parlour/core/shut-the-box';
import { playPerfectly, type ShutTheBoxStep } from '@parlour/core/shut-the-box/coach';
import { sumOf } from '../cards.ts';
import { type TextOf } from '../../locales/catalogue.ts';

type ReviewText = TextOf<'shut-the-box/review'>;

export type Percent = (chance: number) => string;

/** A change of chance, with its sign: "+4.1%". */
export function signed(percent: Percent, change: number): string {
  return change === 0 ? percent(0) : `${change > 0 ? '+' : '−'}${percent(Math.abs(change))}`;
}

export function turnWords(t: ReviewText, { dice, shut, open }: ShutTheBoxStep): string {
  const roll = { total: sumOf(dice), dice: dice.length };
  return shut.length > 0
    ? t('turnShut', { ...roll, cards: t.list(shut) })
    : t('turnDead', { ...roll, cards: t.list(open) });
}

/** What would have been better, or `null` for a turn that could not have been. */
export function adviceWords(t: ReviewText, percent: Percent, step: ShutTheBoxStep): string | null {
  const { betterDice: dice, betterTiles, chance, skill } = step;
  const cards = betterTiles && t.list(betterTiles);
  if (dice) {
    const cost = percent(Math.abs(skill));
    return cards ? t('betterBoth', { dice, cards, cost }) : t('betterDice', { dice, cost });
  }
  return (
    cards && t('betterCards', { cards, best: percent(chance - skill), chance: percent(chance) })
  );
}

export function perfectPlayWords(t: ReviewText, deal: ShutTheBoxDeal): string {
  const last = replay(shutTheBox, deal, playPerfectly(deal)).at(-1) as ShutTheBoxState;
  const { status, score, rolls, open } = shutTheBox.view(last);
  return status === 'won'
    ? t('perfectWins', { turns: rolls })
    : t('perfectLoses', { cards: t.list(open), score });
}
