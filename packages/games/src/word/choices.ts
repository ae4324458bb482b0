import type { WordMode } from '@parlour/core/word';
import type { PreferenceSpec } from '../kit/preference.ts';
import type { Session } from '../kit/session.ts';
import type { WordScreenTypes } from './types.ts';

interface Choices {
  readonly mode: WordMode;
  /** A pack's id. One that is not known, such as a later release's, plays as every theme. */
  readonly pack: string;
}

export const MODES: readonly WordMode[] = ['first-letter', 'classic', 'relaxed'];
export const EVERY_THEME = 'all';

export const CHOICES: PreferenceSpec<Choices> = {
  kind: 'choices',
  game: 'word',
  defaults: { mode: 'first-letter', pack: EVERY_THEME },
  allowed: { mode: MODES, pack: (raw) => typeof raw === 'string' },
};

/** Remembers a choice and deals a round by it, unless the player would rather keep this one. */
export function choose(session: Session<WordScreenTypes>, changes: Partial<Choices>): void {
  session.confirmDiscard(() => {
    session.host.preference(CHOICES).set(changes);
    session.store.next();
  });
}
