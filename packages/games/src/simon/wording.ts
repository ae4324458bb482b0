import { simonMedalsFor } from '@parlour/core/daily';
import type { SimonView } from '@parlour/core/simon';
import { sentences } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { padInSentence, padName, winnerOf, type TextHost } from './names.ts';
import { earnedMedal, newMedal, nextMedal, viewOf, type SimonRoundState } from './state.ts';

function turnText({ adding, mode, players, player }: SimonView, host: TextHost): string {
  const t = host.text(catalogue('simon'));
  if (adding) return t('addPad');
  if (players > 1) return t('playerRepeat', { player: player + 1 });
  return mode === 'reverse' ? t('repeatBackwards') : t('repeat');
}

function pausedText(state: SimonRoundState, host: TextHost): string {
  const t = host.text(catalogue('simon'));
  const { mistake, out, player, triesLeft, watched } = viewOf(state);
  const wouldHelp = watched && state.usesIsHelped && !state.round?.helped;
  if (!mistake) return wouldHelp ? t('pausedAfterWatching') : t('paused');
  return sentences(
    mistake.pad ? t('wrongPad') : t('outOfTime'),
    out.includes(mistake.player)
      ? t('outAndNext', { player: mistake.player + 1, next: player + 1 })
      : t('watchAgain', { tries: triesLeft }),
  );
}

function mistakeText({ mistake, expected }: SimonView, host: TextHost): string {
  const t = host.text(catalogue('simon'));
  if (!expected) return t('outOfTime');
  const due = { expected: padInSentence(expected, host) };
  return mistake?.pad
    ? t('itWas', { ...due, pressed: padInSentence(mistake.pad, host) })
    : t('outOfTimeItWas', due);
}

function endingText(view: SimonView, host: TextHost): string {
  const t = host.text(catalogue('simon'));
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

function clearedText(state: SimonRoundState, host: TextHost): string {
  const t = host.text(catalogue('simon'));
  const { level, players, player } = viewOf(state);
  const [medal, next] = [newMedal(state), nextMedal(state)];
  return sentences(
    medal ? t('medalEarned', { medal }) : t('cleared', { level }),
    next && t('nextMedal', { medal: next, count: simonMedalsFor(viewOf(state))[next] - level }),
    players > 1 && t('playerNext', { player: player + 1 }),
  );
}

/** An ending with a medal leads with the medal, and does not say "Game over". */
function overText(state: SimonRoundState, host: TextHost): string {
  const t = host.text(catalogue('simon'));
  const view = viewOf(state);
  const medal = earnedMedal(state);
  return sentences(
    medal && t('medalEarned', { medal }),
    medal && view.mistake
      ? sentences(t('levelReached', { level: view.level }), mistakeText(view, host))
      : endingText(view, host),
    state.round?.draft.newBest && t('newBest'),
  );
}

/** How the game stands, for the line under the wheel and for a screen reader. */
export function statusText(state: SimonRoundState, host: TextHost): string {
  const view = viewOf(state);
  const t = host.text(catalogue('simon'));
  const who = view.players > 1 && { player: view.player + 1 };
  switch (view.phase) {
    case 'ready':
      return t('introduction', { mode: view.mode });
    case 'showing':
      return who ? t('playerWatch', who) : t('watchClosely');
    case 'input':
      return turnText(view, host);
    case 'cleared':
      return clearedText(state, host);
    case 'paused':
      return pausedText(state, host);
    case 'over':
      return overText(state, host);
  }
}

/** A pad of the sequence as it is read out. */
export function stepText({ cues, length }: SimonView, step: number, host: TextHost): string {
  const t = host.text(catalogue('simon'));
  const cue = cues[step];
  return sentences(
    cue && t('step', { pad: padName(cue.pad, host), place: step + 1, total: length }),
    step === length - 1 && t('stepsDone'),
  );
}

/** What a screen reader hears of a move. */
export function moveText(state: SimonRoundState, host: TextHost): string {
  const view = viewOf(state);
  const t = host.text(catalogue('simon'));
  // One word, so that the voice has finished before the first tone.
  if (view.phase === 'showing') return t('watchNow');
  const midway = view.phase === 'input' && view.pressed.length > 0 && !view.adding;
  return midway
    ? t('pressed', { count: view.pressed.length, total: view.length })
    : statusText(state, host);
}

/** The whole board in words. */
export function boardText(state: SimonRoundState, host: TextHost): string {
  const view = viewOf(state);
  const t = host.text(catalogue('simon'));
  return sentences(t('boardLevel', { level: view.level }), statusText(state, host), t('boardPads'));
}
