import type { Game, Playthrough } from '@parlour/core';
import type { ComponentType } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import type { Origin } from '../../storage/keys.ts';
import type { Round } from '../../storage/round.ts';

export interface SourceProps {
  readonly round: Round;
  /** Deals the source's next round. */
  readonly next: () => void;
}

/** Where a page's rounds come from, if not free play: a daily, a challenge, a list, practice. */
export interface RoundSource {
  readonly origin: Origin;
  /** Whether its round had help already, as a finished daily that is opened again may have. */
  readonly helped?: boolean;
  /** The first round, or the one after `previous`; `undefined` when there are no more. */
  begin(previous: Round | null): Playthrough | undefined | Promise<Playthrough | undefined>;
  /** Told of the move that ends a round. */
  onEnd?(this: void): void;
  /** Whether it is a pupil's work, after which no challenge is offered. */
  readonly isForClass?: boolean;
  /** One line that stands where the modes do in free play. */
  readonly Banner: ComponentType<SourceProps>;
  /** What follows an ending, in place of "Next". */
  readonly NextAction: ComponentType<SourceProps>;
}

/** `value` is what the address gave. A string in answer tells the player why it cannot be played. */
export type OpenSource = (
  game: Game,
  value: string,
  entry: GameEntry,
) => RoundSource | string | Promise<RoundSource | string>;
