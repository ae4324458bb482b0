import { replay } from '@parlour/core';
import { shutTheBox, type ShutTheBoxDeal, type ShutTheBoxState } from '@parlour/core/shut-the-box';
import { playPerfectly, type ShutTheBoxStep } from '@parlour/core/shut-the-box/coach';
import { listOf, sumOf } from '../wording.ts';
import { percentage } from './percentage.ts';

/** A change of chance, with its sign: "+4.1%". */
export function signed(change: number): string {
  return change === 0 ? '0%' : `${change > 0 ? '+' : '−'}${percentage(Math.abs(change))}`;
}

export function turnWords({ dice, shut, open }: ShutTheBoxStep): string {
  const rolled = `Rolled ${sumOf(dice)}${dice.length === 1 ? ' on one die' : ''}`;
  return shut.length > 0
    ? `${rolled}, shut ${listOf(shut)}`
    : `${rolled}, left with ${listOf(open)}`;
}

/** What would have been better, or `null` for a turn that could not have been. */
export function adviceWords(step: ShutTheBoxStep): string | null {
  const { betterDice, betterTiles, chance, skill } = step;
  const cards = betterTiles && `shut ${listOf(betterTiles)}`;
  if (betterDice) {
    const dice = betterDice === 1 ? 'one die' : 'two dice';
    const then = cards ? `, and with this roll to ${cards}` : '';
    return `It was better to roll ${dice}${then}. That cost ${percentage(-skill)}.`;
  }
  return (
    cards &&
    `It was better to ${cards}: ${percentage(chance - skill)} instead of ${percentage(chance)}.`
  );
}

export function verdict(mistakes: number): string {
  if (mistakes === 0) return 'Every choice you made kept your best chance to win.';
  return `${mistakes === 1 ? 'One turn' : `${mistakes} turns`} could have been played better.`;
}

export function perfectPlayWords(deal: ShutTheBoxDeal): string {
  const last = replay(shutTheBox, deal, playPerfectly(deal)).at(-1) as ShutTheBoxState;
  const { status, score, rolls, open } = shutTheBox.view(last);
  return status === 'won'
    ? `On the same dice, perfect play shuts the box in ${rolls} turns.`
    : `On the same dice, perfect play is left with ${listOf(open)} and scores ${score}.`;
}
