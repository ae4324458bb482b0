import { fieldsOf, type Outcome, type Preference } from '@parlour/games/kit';
import { listProgressKey } from '../../storage/keys.ts';
import { storedPreference } from '../../storage/preference.ts';

/** How one entry went, as a fact that is never scored again. */
export interface Mark {
  readonly won: boolean;
  readonly helped: boolean;
  /** The first release stored it as English text. */
  readonly outcome: Outcome | string;
}

export interface Progress {
  /** The name on the summary. */
  readonly player: string;
  /** One for each entry that the player has moved on from, in the list's order. */
  readonly marks: readonly Mark[];
}

function isMark(raw: unknown): boolean {
  const { won, helped, outcome } = fieldsOf(raw);
  const hasOutcome = typeof outcome === 'string' || typeof fieldsOf(outcome).kind === 'string';
  return typeof won === 'boolean' && typeof helped === 'boolean' && hasOutcome;
}

/** How far the player has got with the list in one link. */
export function createProgress(digest: string): Preference<Progress> {
  return storedPreference<Progress>(listProgressKey(digest), {
    defaults: { player: '', marks: [] },
    allowed: {
      player: (raw) => typeof raw === 'string',
      marks: (raw) => Array.isArray(raw) && raw.every(isMark),
    },
  });
}
