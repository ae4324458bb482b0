import type { Game, GameTypes, Playthrough } from '@parlour/core';
import type { ComponentType } from 'react';
import type { Origin, Round } from '../../storage/round.ts';

export interface OccasionProps {
  readonly round: Round;
  /** Deals the occasion's next round. */
  readonly next: () => void;
}

/** Anything but free play on a game's page: a daily, a challenge, a shared list, practice. */
export interface Occasion {
  readonly origin: Origin;
  /** Whether its round had help already, as a finished daily that is opened again may have. */
  readonly helped?: boolean;
  /** The first round, or the one after `previous`; `undefined` when there are no more. */
  begin(previous: Round | null): Playthrough | undefined | Promise<Playthrough | undefined>;
  /** One line that stands where the modes do in free play. */
  readonly Banner: ComponentType<OccasionProps>;
  /** The way on after an ending, in place of "Next". */
  readonly Ending: ComponentType<OccasionProps>;
}

/** `value` is what the address gave. A string in answer tells the player why it cannot be played. */
export type OpenOccasion = (
  game: Game<GameTypes>,
  value: string,
) => Occasion | string | Promise<Occasion | string>;
