export { spellDefinition } from './definition.ts';
export { speechOf } from './give-word.ts';
export { SpellGame } from './spell-game.tsx';
export type { SpellScreenTypes } from './definition.ts';
