import type { SimonView } from '@parlour/core/simon';
import { sentences } from '../kit/index.ts';
import { simonCatalogue } from './catalogue.ts';
import { padInSentence, padName, type Wording } from './names/names.ts';
import { winnerOf } from './recap/winner.ts';

function turnText({ adding, mode, players, player }: SimonView, host: Wording): string {
  const t = host.text(simonCatalogue);
  if (adding) return t('addPad');
  if (players > 1) return t('playerRepeat', { player: player + 1 });
  return mode === 'reverse' ? t('repeatBackwards') : t('repeat');
}

function pausedText(view: SimonView, host: Wording): string {
  const t = host.text(simonCatalogue);
  const { mistake, out, player, triesLeft, watched, helped } = view;
  if (!mistake) return watched && !helped ? t('pausedAfterWatching') : t('paused');
  return sentences(
    mistake.pad ? t('wrongPad') : t('outOfTime'),
    out.includes(mistake.player)
      ? t('outAndNext', { player: mistake.player + 1, next: player + 1 })
      : t('watchAgain', { tries: triesLeft }),
  );
}

function mistakeText({ mistake, expected }: SimonView, host: Wording): string {
  const t = host.text(simonCatalogue);
  if (!expected) return t('outOfTime');
  const due = { expected: padInSentence(expected, host) };
  return mistake?.pad
    ? t('itWas', { ...due, pressed: padInSentence(mistake.pad, host) })
    : t('outOfTimeItWas', due);
}

function endingText(view: SimonView, host: Wording): string {
  const t = host.text(simonCatalogue);
  const { mistake, level } = view;
  const winner = winnerOf(view);
  if (!mistake) {
    return winner === null
      ? t('goalReached', { level })
      : t('playerReachedGoal', { player: winner + 1, level });
  }
  return winner === null
    ? sentences(t('gameOver'), mistakeText(view, host), t('levelReached', { level }))
    : sentences(mistakeText(view, host), t('playerWins', { player: winner + 1 }));
}

/** How the game stands, for the line under the wheel and for a screen reader. */
export function statusText(view: SimonView, host: Wording, newBest = false): string {
  const t = host.text(simonCatalogue);
  const who = view.players > 1 && { player: view.player + 1 };
  switch (view.phase) {
    case 'ready':
      return t('introduction', { mode: view.mode });
    case 'showing':
      return who ? t('playerWatch', who) : t('watchClosely');
    case 'input':
      return turnText(view, host);
    case 'cleared':
      return sentences(t('cleared', { level: view.level }), who && t('playerNext', who));
    case 'paused':
      return pausedText(view, host);
    case 'over':
      return sentences(endingText(view, host), newBest && t('newBest'));
  }
}

/** A pad of the sequence as it is read out. */
export function stepText({ cues, length }: SimonView, step: number, host: Wording): string {
  const t = host.text(simonCatalogue);
  const cue = cues[step];
  return sentences(
    cue && t('step', { pad: padName(cue.pad, host), place: step + 1, total: length }),
    step === length - 1 && t('stepsDone'),
  );
}

/** What a screen reader hears of a move. */
export function moveText(view: SimonView, host: Wording, newBest = false): string {
  const t = host.text(simonCatalogue);
  // One word, so that the voice has finished before the first tone.
  if (view.phase === 'showing') return t('watchNow');
  const midway = view.phase === 'input' && view.pressed.length > 0 && !view.adding;
  return midway
    ? t('pressed', { count: view.pressed.length, total: view.length })
    : statusText(view, host, newBest);
}

/** The whole board in words. */
export function boardText(view: SimonView, host: Wording): string {
  const t = host.text(simonCatalogue);
  return sentences(t('boardLevel', { level: view.level }), statusText(view, host), t('boardPads'));
}
