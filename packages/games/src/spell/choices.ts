import type { SpellPrompt } from '@parlour/core/spell';
import type { PreferenceSpec } from '../kit/index.ts';
import type { SpellSession } from './types.ts';

interface Choices {
  readonly prompt: SpellPrompt;
  /** A pack's id. One that is not known, such as a later release's, plays as every theme. */
  readonly pack: string;
  readonly accents: boolean;
}

export const PROMPTS: readonly SpellPrompt[] = ['hear', 'look', 'clue'];
export const EVERY_THEME = 'all';

export const choicesSpec: PreferenceSpec<Choices> = {
  kind: 'choices',
  game: 'spell',
  defaults: { prompt: 'hear', pack: EVERY_THEME, accents: true },
  allowed: { prompt: PROMPTS, pack: (raw) => typeof raw === 'string', accents: [true, false] },
};

/** Remembers a choice and deals a round by it, unless the player would rather keep this one. */
export function choose(
  { confirmDiscard, host, store }: SpellSession,
  changes: Partial<Choices>,
): void {
  confirmDiscard(() => {
    host.preference(choicesSpec).set(changes);
    store.next();
  });
}
