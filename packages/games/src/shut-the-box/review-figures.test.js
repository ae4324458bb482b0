import { begin, play } from '@parlour/core';
import { shutTheBox } from '@parlour/core/shut-the-box';
import { review } from '@parlour/core/shut-the-box/coach';
import { expect, test } from 'vitest';
import { roundReview } from './review-figures.ts';

/** A game in which the player takes whichever answer comes up, so that it has mistakes. */
function playCarelessly(n, options) {
  let game = begin(shutTheBox, shutTheBox.deal(`review ${n}`, options));
  for (let view; (view = shutTheBox.view(game.state)).status === 'playing';) {
    const tiles = view.choices[n % view.choices.length];
    game = play(shutTheBox, game, tiles ? { type: 'shut', tiles } : { type: 'roll' });
  }
  return game;
}

test.each([{}, { tiles: 10, oneDie: 'high-shut' }, { tiles: 12 }])(
  'the figures, as shown, add up to 0%% or 100%% and hide no mistake: %o',
  (options) => {
    for (let n = 0; n < 200; n++) {
      const { deal, actions, state } = playCarelessly(n, options);
      const exact = review(deal, actions);
      const { start, luck, skill, steps, digits } = roundReview(exact);
      const shown = (chance) => Math.round(Number((chance * 100).toFixed(digits)) * 10 ** digits);
      const end = shutTheBox.view(state).status === 'won' ? 1 : 0;
      expect(shown(start) + shown(luck) + shown(skill)).toBe(shown(end));
      expect(start).toBeCloseTo(exact.start, digits + 2);
      steps.forEach((step, turn) => {
        const before = shown(steps[turn - 1]?.chance ?? start);
        expect(before + shown(step.luck) + shown(step.skill)).toBe(shown(step.chance));
        expect(step.skill < 0).toBe(exact.steps[turn].skill < 0);
      });
    }
  },
);
