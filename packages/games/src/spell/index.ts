export { spellDefinition } from './definition.ts';
export { dictate } from './give-word.ts';
export { SpellGame } from './spell-game.tsx';
export type { SpellScreenTypes } from './definition.ts';
