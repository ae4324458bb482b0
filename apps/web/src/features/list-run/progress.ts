import { createPreference, type Preference } from '../../storage/preference.ts';
import { fieldsOf } from '@parlour/games/kit';

/** How one entry went, as a fact that is never scored again. */
export interface Mark {
  readonly won: boolean;
  readonly helped: boolean;
  readonly outcome: string;
}

export interface Progress {
  /** The name on the summary. */
  readonly player: string;
  /** One for each entry that the player has moved on from, in the list's order. */
  readonly marks: readonly Mark[];
}

function isMark(raw: unknown): boolean {
  const { won, helped, outcome } = fieldsOf(raw);
  return typeof won === 'boolean' && typeof helped === 'boolean' && typeof outcome === 'string';
}

/** How far the player has got with the list in one link. */
export function createProgress(digest: string): Preference<Progress> {
  return createPreference<Progress>(
    `list-progress:${digest}`,
    { player: '', marks: [] },
    {
      player: (raw) => typeof raw === 'string',
      marks: (raw) => Array.isArray(raw) && raw.every(isMark),
    },
  );
}
