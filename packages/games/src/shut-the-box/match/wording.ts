import type { ShutTheBoxAction } from '@parlour/core/shut-the-box';
import type { ShutTheBoxMatchView, ShutTheBoxStanding } from '@parlour/core/shut-the-box/match';
import { sentences, type Host, type MessageValues } from '../../kit/index.ts';
import { cardValues, rollValues } from '../cards.ts';
import { boxCatalogue } from '../catalogue.ts';
import type { Flipped } from '../types.ts';
import { boardWords, openWords, prompt } from '../wording.ts';
import { matchCatalogue } from './catalogue.ts';

/** The player whose box it is, or the one `ahead` seats on. */
export function playerOf({ players, seat }: ShutTheBoxMatchView, ahead = 0): ShutTheBoxStanding {
  return players[(seat + ahead) % players.length] as ShutTheBoxStanding;
}

function boxValues(view: ShutTheBoxMatchView): MessageValues {
  return { name: playerOf(view).name, round: view.round, rounds: view.rounds };
}

export function whoseBox(host: Host, view: ShutTheBoxMatchView): string {
  return host.text(matchCatalogue)('whoseBox', boxValues(view));
}

function totalsWords(host: Host, { players }: ShutTheBoxMatchView): string {
  const t = host.text(matchCatalogue);
  const totals = players.map(({ name, total }) => t('playerTotal', { name, total }));
  return t('totalsSentence', { totals: t.list(totals, 'plain') });
}

function boxResult(host: Host, view: ShutTheBoxMatchView): string {
  const t = host.text(matchCatalogue);
  const { name } = playerOf(view);
  const { status, total, score } = view.box;
  return status === 'won' ? t('boxWon', { name }) : t('boxLost', { name, total, score });
}

function matchResult(host: Host, { players, winners }: ShutTheBoxMatchView): string {
  const t = host.text(matchCatalogue);
  const best = players.filter((_, seat) => winners.includes(seat));
  const names = t.list(best.map(({ name }) => name));
  return t('result', { names, count: best.length, total: best[0]?.total ?? 0 });
}

/** The line under the board. */
export function matchPrompt(host: Host, view: ShutTheBoxMatchView, flipped: Flipped): string {
  const t = host.text(matchCatalogue);
  const { box } = view;
  const { name, computer } = playerOf(view);
  if (view.status !== 'playing') return matchResult(host, view);
  if (box.phase === 'over') return boxResult(host, view);
  if (!computer) {
    return box.rolls === 0
      ? t('promptRoll', { name })
      : prompt(host.text(boxCatalogue), box, flipped);
  }
  if (box.phase === 'roll') return t('aboutToRoll', { name });
  return flipped.length > 0
    ? t('flips', { name, ...cardValues(t, flipped) })
    : t('rolled', { name, ...rollValues(t, box) });
}

export function newBoxWords(host: Host, view: ShutTheBoxMatchView): string {
  const t = host.text(matchCatalogue);
  return sentences(
    t('whoseBoxSentence', boxValues(view)),
    playerOf(view).computer ? t('computerPlays') : prompt(host.text(boxCatalogue), view.box),
  );
}

export function matchBoardWords(host: Host, view: ShutTheBoxMatchView, flipped: Flipped): string {
  return sentences(
    host.text(matchCatalogue)('whoseBoxSentence', boxValues(view)),
    boardWords(host.text(boxCatalogue), view.box, flipped),
    totalsWords(host, view),
  );
}

/** A move and what follows from it, for a screen reader. A computer's are brief, to keep up. */
export function matchMoveWords(
  host: Host,
  action: ShutTheBoxAction,
  view: ShutTheBoxMatchView,
): string {
  const t = host.text(matchCatalogue);
  const boxText = host.text(boxCatalogue);
  const { box } = view;
  const { name, computer } = playerOf(view);
  const move =
    action.type === 'roll'
      ? t('rolled', { name, ...rollValues(t, box) })
      : t('shut', { name, ...cardValues(t, action.tiles) });
  if (box.phase !== 'over') {
    return computer ? move : sentences(move, openWords(boxText, box), prompt(boxText, box));
  }
  const ending = view.status !== 'playing' && matchResult(host, view);
  return sentences(move, boxResult(host, view), totalsWords(host, view), ending);
}
