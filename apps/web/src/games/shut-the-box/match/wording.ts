import type {
  ShutTheBoxMatchAction,
  ShutTheBoxMatchView,
  ShutTheBoxStanding,
} from '@parlour/core/shut-the-box/match';
import { deed, listOf, openWords, prompt, rollWords } from '../wording.ts';

/** The player whose box it is, or the one `ahead` seats on. */
export function playerOf({ players, seat }: ShutTheBoxMatchView, ahead = 0): ShutTheBoxStanding {
  return players[(seat + ahead) % players.length] as ShutTheBoxStanding;
}

export function roundWords(view: ShutTheBoxMatchView): string {
  const box = `${playerOf(view).name}’s box`;
  return view.rounds > 1 ? `${box}, round ${view.round} of ${view.rounds}` : box;
}

export function totalsWords({ players }: ShutTheBoxMatchView): string {
  return `Totals: ${players.map(({ name, total }) => `${name} ${total}`).join(', ')}.`;
}

function boxResult(view: ShutTheBoxMatchView): string {
  const { name } = playerOf(view);
  const { status, total, score } = view.box;
  return status === 'won'
    ? `${name} shut the box!`
    : `No cards make ${total}. ${name} scores ${score}.`;
}

function matchResult({ players, winners }: ShutTheBoxMatchView): string {
  const best = players.filter((_, seat) => winners.includes(seat));
  const wins = best.length > 1 ? 'share the match' : 'wins the match';
  return `${listOf(best.map(({ name }) => name))} ${wins} with ${best[0]?.total}!`;
}

/** The line under the board. */
export function matchPrompt(view: ShutTheBoxMatchView, flipped: readonly number[] = []): string {
  const { box } = view;
  const { name, computer } = playerOf(view);
  if (view.status !== 'playing') return matchResult(view);
  if (box.phase === 'over') return boxResult(view);
  if (!computer) return box.rolls === 0 ? `${name}, roll the dice.` : prompt(box, flipped);
  if (box.phase === 'roll') return `${name} is about to roll.`;
  return flipped.length > 0
    ? `${name} flips ${listOf(flipped)}.`
    : `${name} rolled ${rollWords(box)}.`;
}

export function newBoxWords(view: ShutTheBoxMatchView): string {
  return `${roundWords(view)}. ${playerOf(view).computer ? 'The computer plays it.' : prompt(view.box)}`;
}

/** A move and what follows from it, for a screen reader. A computer's are brief, to keep up. */
export function matchMoveWords(action: ShutTheBoxMatchAction, view: ShutTheBoxMatchView): string {
  if (action.type === 'pass') return newBoxWords(view);
  const { box } = view;
  const { name, computer } = playerOf(view);
  const move = `${name} ${deed(action, box)}.`;
  if (box.phase !== 'over') return computer ? move : `${move} ${openWords(box)} ${prompt(box)}`;
  const ending = view.status === 'playing' ? '' : ` ${matchResult(view)}`;
  return `${move} ${boxResult(view)} ${totalsWords(view)}${ending}`;
}
