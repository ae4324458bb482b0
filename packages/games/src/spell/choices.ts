import type { SpellPrompt } from '@parlour/core/spell';
import type { PreferenceSpec } from '../kit/index.ts';
import { PACK_FIELDS, type PackChoices } from '../kit/packs.ts';

interface Choices extends PackChoices {
  readonly prompt: SpellPrompt;
  readonly accents: boolean;
}

export const PROMPTS: readonly SpellPrompt[] = ['hear', 'look', 'clue'];
export const EVERY_THEME = 'all';

export const choicesSpec: PreferenceSpec<Choices> = {
  kind: 'choices',
  game: 'spell',
  defaults: { prompt: 'hear', pack: EVERY_THEME, accents: true },
  allowed: { prompt: PROMPTS, accents: [true, false], ...PACK_FIELDS },
};
