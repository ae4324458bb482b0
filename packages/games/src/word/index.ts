export { wordDefinition } from './definition.ts';
export type { WordScreenTypes } from './definition.ts';
export { WordGame } from './word-game.tsx';
