import type { ShutTheBoxReview, ShutTheBoxStep } from '@parlour/core/shut-the-box/coach';
import { sumOf } from './names.ts';

/** A review rounded so that its figures, as shown, add up. */
export interface RoundedReview extends Pick<ShutTheBoxReview, 'start' | 'steps'> {
  readonly luck: number;
  readonly skill: number;
  /** The decimal places of its percentages. */
  readonly digits: number;
}

const MAX_DIGITS = 8;

/** Rounds the chances, and takes each change as the difference between two rounded chances. */
function roundTo(digits: number, { start, steps }: ShutTheBoxReview): RoundedReview {
  const scale = 10 ** (digits + 2);
  const units = (chance: number): number => Math.round(chance * scale);
  const rounded = steps.map((step, turn): ShutTheBoxStep => {
    const best = units(step.chance - step.skill);
    return {
      ...step,
      chance: units(step.chance) / scale,
      luck: (best - units(steps[turn - 1]?.chance ?? start)) / scale,
      skill: (units(step.chance) - best) / scale,
    };
  });
  const total = (name: 'luck' | 'skill'): number =>
    sumOf(rounded.map((step) => units(step[name]))) / scale;
  return {
    start: units(start) / scale,
    steps: rounded,
    luck: total('luck'),
    skill: total('skill'),
    digits,
  };
}

/** Uses the fewest decimal places at which no chance and no mistake reads as 0%. */
export function roundReview(exact: ShutTheBoxReview): RoundedReview {
  for (let digits = exact.start < 0.01 ? 2 : 1; ; digits++) {
    const rounded = roundTo(digits, exact);
    const losesNothing = exact.steps.every(({ chance, skill }, turn) => {
      const shown = rounded.steps[turn];
      return (chance === 0 || shown?.chance !== 0) && (skill === 0 || shown?.skill !== 0);
    });
    if (losesNothing || digits === MAX_DIGITS) return rounded;
  }
}
