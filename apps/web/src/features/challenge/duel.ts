import { replay, type GameTypes, type Playthrough } from '@parlour/core';
import type { Recap } from '@parlour/games/kit';
import { portalHost } from '../../shell/host.ts';
import type { Challenge } from './link.ts';
import { t } from './text.ts';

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
    outcome: recap.describeOutcome(recap.outcome(playthrough), portalHost),
    helped,
    ahead: recap.rank(playthrough) > recap.rank(other.playthrough),
  });
  return [side(t('you'), yours, theirs), side(t('friend'), theirs, yours)];
}

export function verdictOf(duel: Duel): string {
  const [you, friend] = sidesOf(duel);
  if (!you.ahead && !friend.ahead) return t('draw');
  if (you.outcome === friend.outcome)
    return you.ahead ? t('youWinClosely') : t('friendWinsClosely');
  return you.ahead ? t('youWin') : t('friendWins');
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
      before && action
        ? recap.describeMove({ before, action, after: view }, portalHost)
        : t('beforeFirstMove');
    return text === null ? [] : { view, text };
  });
}
