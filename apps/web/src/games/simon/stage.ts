import type { SimonPad } from '@parlour/core/simon';
import { create } from 'zustand';

/** What the wheel is doing between moves. None of it is saved. */
interface Stage {
  readonly lit: SimonPad | null;
  /** The pad of the sequence that has just been read out, counting from 0. */
  readonly step: number | null;
  /** True while a mistake or a win sinks in: keys and the title do not start a game. */
  readonly settling: boolean;
}

const AT_REST: Stage = { lit: null, step: null, settling: false };

export const useStage = create<Stage>(() => AT_REST);

let scene = new AbortController();

/** Stops every light, tone and timer of the scene before, and gives the signal for a new one. */
export function newScene(): AbortSignal {
  scene.abort();
  scene = new AbortController();
  useStage.setState(AT_REST);
  return scene.signal;
}

export function light(lit: SimonPad | null): void {
  useStage.setState({ lit });
}
