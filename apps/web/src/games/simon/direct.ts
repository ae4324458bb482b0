import type { SimonAction, SimonPad, SimonTypes, SimonView } from '@parlour/core/simon';
import { playTones } from '../../platform/audio.ts';
import { after } from '../../platform/clock.ts';
import { buzz } from '../../play/feedback.ts';
import { announce } from '../../shell/announcements.ts';
import type { Move } from '../../stores/game-types.ts';
import { aids } from './choices.ts';
import { playCues, showCues } from './playback.ts';
import { BUZZ, fanfare } from './sounds.ts';
import { light, newScene, useStage } from './stage.ts';
import { stepText } from './wording.ts';

type Act = (action: SimonAction) => unknown;

const PRESS_MS = 250;
const AUTO_CONTINUE_MS = 800;
/** As long as the title's three blinks. */
const SETTLE_MS = 1800;
const LAP: readonly SimonPad[] = ['green', 'red', 'blue', 'yellow'];

/** Starts the next round after the usual wait, if Auto-continue is on by then. */
export function continueSoon(scene: AbortSignal, act: Act): void {
  after(AUTO_CONTINUE_MS, scene, () => aids.get().autoContinue && act({ type: 'next' }));
}

/** Lights, sounds and names one pad, then waits for the player to ask for the next. */
export function readOut(view: SimonView, step: number, act: Act): void {
  const cue = view.cues[step];
  if (!cue) return;
  const scene = newScene();
  useStage.setState({ step });
  announce(stepText(view, step));
  playCues([{ ...cue, at: 0 }], scene, (pad) => {
    light(pad);
    if (!pad && step === view.length - 1) act({ type: 'shown' });
  });
}

function showRound(view: SimonView, scene: AbortSignal, act: Act): void {
  if (document.hidden) act({ type: 'pause' });
  else if (aids.get().readOut) readOut(view, 0, act);
  else {
    playCues(view.cues, scene, (pad, index) => {
      light(pad);
      if (!pad && index === view.length - 1) act({ type: 'shown' });
    });
  }
}

function settle(scene: AbortSignal): void {
  useStage.setState({ settling: true });
  after(SETTLE_MS, scene, () => useStage.setState({ settling: false }));
}

function markMistake(view: SimonView, scene: AbortSignal, act: Act): void {
  playTones(view.winner === null ? BUZZ : [...BUZZ, ...fanfare(1100)], scene);
  buzz(80);
  settle(scene);
  // A forgiven player sees the round again at once. A new player needs time to take the wheel.
  const forgiven = view.phase === 'paused' && view.mistake?.player === view.player;
  if (forgiven && !aids.get().readOut) after(SETTLE_MS, scene, () => act({ type: 'next' }));
}

function markWin(scene: AbortSignal): void {
  playTones(fanfare(400), scene);
  showCues(
    LAP.map((pad, n) => ({ pad, at: 400 + n * 340, ms: 300 })),
    scene,
    light,
  );
  settle(scene);
}

/** Sets off the lights, sounds and timers that follow a move, and stops those of the last. */
export function direct({ action, after: view }: Move<SimonTypes>, act: Act): void {
  const scene = newScene();

  if (view.phase === 'showing') return showRound(view, scene, act);
  if (view.mistake) return markMistake(view, scene, act);
  if (action.type === 'press') {
    playCues([{ pad: action.pad, at: 0, ms: PRESS_MS }], scene, light);
    buzz(8);
  }
  if (view.status === 'won') markWin(scene);
  if (view.phase === 'cleared') continueSoon(scene, act);
  if (view.phase === 'input' && view.limitMs) {
    after(view.limitMs, scene, () => act({ type: 'timeout' }));
  }
}
