export { wordDefinition } from './definition.ts';
export type { WordScreenTypes } from './types.ts';
export { WordGame } from './word-game.tsx';
