import { fieldsOf, type Outcome, type Preference } from '@parlour/games/kit';
import { listProgressKey } from '../../storage/keys.ts';
import { storedPreference } from '../../storage/preference.ts';

/** How one round went. */
export interface Mark {
  readonly won: boolean;
  readonly helped: boolean;
  /** The first release stored it as English text. */
  readonly outcome: Outcome | string;
  /** Its moves, for the result link. The first release did not keep them. */
  readonly actions?: readonly unknown[];
}

export interface Progress {
  /** The name on the summary. */
  readonly player: string;
  /** One for each round that the player has moved on from, in the list's order. */
  readonly marks: readonly Mark[];
  /** Identifies this attempt at the list in its result link. It comes with the player's name. */
  readonly id?: string;
  /** The local date on which a round last ended. */
  readonly endedOn?: string;
}

export const NO_PROGRESS: Progress = { player: '', marks: [], id: undefined, endedOn: undefined };

function isMark(raw: unknown): boolean {
  const { won, helped, outcome, actions = [] } = fieldsOf(raw);
  const hasOutcome = typeof outcome === 'string' || typeof fieldsOf(outcome).kind === 'string';
  return (
    typeof won === 'boolean' && typeof helped === 'boolean' && hasOutcome && Array.isArray(actions)
  );
}

/** How far the player has got with the list in one link. */
export function createProgress(digest: string): Preference<Progress> {
  return storedPreference<Progress>(listProgressKey(digest), {
    defaults: NO_PROGRESS,
    allowed: {
      player: (raw) => typeof raw === 'string',
      marks: (raw) => Array.isArray(raw) && raw.every(isMark),
      id: (raw) => raw === undefined || typeof raw === 'string',
      endedOn: (raw) => raw === undefined || (typeof raw === 'string' && Date.parse(raw) > 0),
    },
  });
}
