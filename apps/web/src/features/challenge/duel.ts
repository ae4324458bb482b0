import { replay, type GameTypes, type Playthrough } from '@parlour/core';
import type { Recap } from '@parlour/games/kit';
import { portalHost } from '../../shell/host.ts';
import type { Attempt } from './link.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

/** Two rounds of one deal. A round with no name is "You", or "Your friend". */
export interface Duel {
  readonly recap: Recap;
  readonly yours: Attempt;
  readonly theirs: Attempt;
}

export interface Side {
  readonly name: string;
  readonly outcome: string;
  readonly helped: boolean;
  readonly ahead: boolean;
}

export function sidesOf({ recap, yours, theirs }: Duel): [you: Side, friend: Side] {
  const side = ({ playthrough, helped, name }: Attempt, other: Attempt, unnamed: string): Side => ({
    name: name ?? unnamed,
    outcome: recap.describeOutcome(recap.outcome(playthrough), portalHost),
    helped,
    ahead: recap.rank(playthrough) > recap.rank(other.playthrough),
  });
  return [side(yours, theirs, t('you')), side(theirs, yours, t('friend'))];
}

/** Who won, and what decided it if their outcomes read the same. */
export function verdictOf(duel: Duel): { readonly title: string; readonly tieBreak?: string } {
  const { recap, yours, theirs } = duel;
  const [you, friend] = sidesOf(duel);
  if (!you.ahead && !friend.ahead) return { title: t('draw') };
  const [winner, loser] = you.ahead ? [yours, theirs] : [theirs, yours];
  const { name } = winner;
  if (you.outcome !== friend.outcome) {
    return { title: name ? t('namedWins', { name }) : you.ahead ? t('youWin') : t('friendWins') };
  }
  const unnamed = you.ahead ? t('youWinClosely') : t('friendWinsClosely');
  return {
    title: name ? t('namedWinsClosely', { name }) : unnamed,
    tieBreak: recap.describeTieBreak?.(winner.playthrough, loser.playthrough, portalHost),
  };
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
