import type { ShutTheBoxAction } from '@parlour/core/shut-the-box';
import type { ShutTheBoxMatchView, ShutTheBoxStanding } from '@parlour/core/shut-the-box/match';
import { sentences, type MessageValues } from '../../kit/index.ts';
import { cardValues, rollValues } from '../names.ts';
import type { Flipped } from '../types.ts';
import { boardWords, openWords, prompt, type Wording } from '../wording.ts';
import { catalogue } from '../../locales/catalogue.ts';

/** The player whose box it is, or the one `ahead` seats on. */
export function playerOf({ players, seat }: ShutTheBoxMatchView, ahead = 0): ShutTheBoxStanding {
  return players[(seat + ahead) % players.length] as ShutTheBoxStanding;
}

function boxValues(view: ShutTheBoxMatchView): MessageValues {
  return { name: playerOf(view).name, round: view.round, rounds: view.rounds };
}

export function whoseBox(wording: Wording, view: ShutTheBoxMatchView): string {
  return wording.host.text(catalogue('shut-the-box/match'))('whoseBox', boxValues(view));
}

function totalsWords(wording: Wording, { players }: ShutTheBoxMatchView): string {
  const t = wording.host.text(catalogue('shut-the-box/match'));
  const totals = players.map(({ name, total }) => t('playerTotal', { name, total }));
  return t('totalsSentence', { totals: t.list(totals, 'plain') });
}

function boxResult(wording: Wording, view: ShutTheBoxMatchView): string {
  const t = wording.host.text(catalogue('shut-the-box/match'));
  const { name } = playerOf(view);
  const { status, total, score } = view.box;
  return status === 'won' ? t('boxWon', { name }) : t('boxLost', { name, total, score });
}

function matchResult(wording: Wording, { players, winners }: ShutTheBoxMatchView): string {
  const t = wording.host.text(catalogue('shut-the-box/match'));
  const best = players.filter((_, seat) => winners.includes(seat));
  const names = t.list(best.map(({ name }) => name));
  return t('result', { names, count: best.length, total: best[0]?.total ?? 0 });
}

/** The line under the board. */
export function matchPrompt(wording: Wording, view: ShutTheBoxMatchView, flipped: Flipped): string {
  const t = wording.host.text(catalogue('shut-the-box/match'));
  const { box } = view;
  const { name, computer } = playerOf(view);
  if (view.status !== 'playing') return matchResult(wording, view);
  if (box.phase === 'over') return boxResult(wording, view);
  if (!computer) {
    return box.rolls === 0 ? t('promptRoll', { name }) : prompt(wording, box, flipped);
  }
  if (box.phase === 'roll') return t('aboutToRoll', { name });
  return flipped.length > 0
    ? t('flips', { name, ...cardValues(t, flipped) })
    : t('rolled', { name, ...rollValues(t, box, wording.ownSums) });
}

export function newBoxWords(wording: Wording, view: ShutTheBoxMatchView): string {
  const t = wording.host.text(catalogue('shut-the-box/match'));
  return sentences(
    t('whoseBoxSentence', boxValues(view)),
    playerOf(view).computer ? t('computerPlays') : prompt(wording, view.box),
  );
}

export function matchBoardWords(
  wording: Wording,
  view: ShutTheBoxMatchView,
  flipped: Flipped,
): string {
  return sentences(
    wording.host.text(catalogue('shut-the-box/match'))('whoseBoxSentence', boxValues(view)),
    boardWords(wording, view.box, flipped),
    totalsWords(wording, view),
  );
}

/**
 * A move and what follows from it, for a screen reader. A computer's move is told
 * briefly, so that the voice keeps up with it.
 */
export function matchMoveWords(
  wording: Wording,
  action: ShutTheBoxAction,
  view: ShutTheBoxMatchView,
): string {
  const t = wording.host.text(catalogue('shut-the-box/match'));
  const { box } = view;
  const { name, computer } = playerOf(view);
  const move =
    action.type === 'roll'
      ? t('rolled', { name, ...rollValues(t, box, wording.ownSums) })
      : t('shut', { name, ...cardValues(t, action.tiles) });
  if (box.phase !== 'over') {
    return computer ? move : sentences(move, openWords(wording, box), prompt(wording, box));
  }
  const ending = view.status !== 'playing' && matchResult(wording, view);
  return sentences(move, boxResult(wording, view), totalsWords(wording, view), ending);
}
