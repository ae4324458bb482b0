import type { GameTypes, Playthrough } from '@parlour/core';
import type { ComponentType } from 'react';
import type { Facts, Summary } from '../../storage/summary.ts';

/** A record or an average. `value` is `undefined` until there is one. */
export interface Figure {
  readonly label: string;
  readonly value: string | number | undefined;
}

export interface ChartsProps {
  /** The results of one mode, oldest first. */
  readonly results: readonly Summary[];
  /** The game's results in every mode. */
  readonly everyMode: readonly Summary[];
}

/** What a game adds to the statistics page, beyond its rounds played and won and its history. */
export interface Statistics<T extends GameTypes = GameTypes> {
  /** Noted once, when the round is filed. */
  facts(playthrough: Playthrough<T>): Facts;
  /** Facts that need code which players do not otherwise load. The statistics page adds them. */
  readonly lateFacts?: {
    areMissing(result: Summary): boolean;
    load(): Promise<{ facts(this: void, playthrough: Playthrough<T>): Facts }>;
  };
  /** False for a round that is neither a win nor a loss for whoever holds the device. */
  canBeWon?(result: Summary): boolean;
  /** The best first, from one mode's rounds, oldest first. Bests and averages use only `unhelped`. */
  figures(unhelped: readonly Summary[], all: readonly Summary[]): readonly Figure[];
  readonly Charts: ComponentType<ChartsProps>;
}
