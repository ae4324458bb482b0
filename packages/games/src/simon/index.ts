export { simonDefinition } from './definition.ts';
export { SimonGame } from './simon-game.tsx';
export type { SimonScreenTypes } from './state.ts';
