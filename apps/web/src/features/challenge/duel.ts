import { replay, type GameTypes, type Playthrough } from '@parlour/core';
import type { Recap } from '../../games/entry.ts';
import type { Challenge } from './link.ts';

/** Two rounds of one deal. */
export interface Duel {
  readonly recap: Recap;
  readonly yours: Challenge;
  readonly theirs: Challenge;
}

export interface Side {
  readonly name: string;
  readonly outcome: string;
  readonly helped: boolean;
  readonly ahead: boolean;
}

export function sidesOf({ recap, yours, theirs }: Duel): [you: Side, friend: Side] {
  const side = (name: string, { playthrough, helped }: Challenge, other: Challenge): Side => ({
    name,
    outcome: recap.outcome(playthrough),
    helped,
    ahead: recap.merit(playthrough) > recap.merit(other.playthrough),
  });
  return [side('You', yours, theirs), side('Your friend', theirs, yours)];
}

export function verdictOf(duel: Duel): string {
  const [you, friend] = sidesOf(duel);
  if (!you.ahead && !friend.ahead) return 'It’s a draw';
  const closely = you.outcome === friend.outcome ? ', by a whisker' : '';
  return (you.ahead ? 'You win' : 'Your friend wins') + closely;
}

export interface Step {
  readonly view: GameTypes['view'];
  readonly text: string;
}

/** The opening position, then each move that is worth a look. */
export function stepsOf(recap: Recap, { deal, actions }: Playthrough): Step[] {
  const views = replay(recap.game, deal, actions).map(recap.game.view);
  return views.flatMap((view, at) => {
    const [before, action] = [views[at - 1], actions[at - 1]];
    const text =
      before && action ? recap.describeMove(before, action, view) : 'Before the first move.';
    return text === null ? [] : { view, text };
  });
}
