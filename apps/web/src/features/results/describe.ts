import type { Outcome, Recap } from '@parlour/games/kit';
import { portalHost } from '../../shell/host.ts';

/** A stored outcome in words: "Solved with 3 stars". */
export function describeOutcome(recap: Recap, outcome: Outcome): string {
  return outcome.kind === 'text' ? `${outcome.text}` : recap.describeOutcome(outcome, portalHost);
}

/** A stored mode in words: "12 cards, sum". */
export const describeMode = (recap: Recap, mode: string): string =>
  recap.modeName(mode, portalHost);
