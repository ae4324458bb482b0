export { simonDefinition, SimonGame } from './definition.ts';
export type { SimonScreenTypes } from './state.ts';
