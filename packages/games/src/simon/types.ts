import type { SimonPad, SimonTypes } from '@parlour/core/simon';
import type { Session } from '../kit/index.ts';

/** Simon's types in core, with those of its screen. */
export interface SimonScreenTypes extends SimonTypes {
  readonly draft: {
    /** Whether this game has raised the best level, which is told when it ends. */
    readonly newBest: boolean;
  };
  readonly transient: {
    readonly lit: SimonPad | null;
    /** The pad of the sequence that has just been read out, counting from 0. */
    readonly step: number;
    /** True just after a mistake or a win: keys and the title do not start a game. */
    readonly settling: boolean;
  };
  readonly hint: never;
}

export type SimonSession = Session<SimonScreenTypes>;
