export { simonDefinition, SimonGame } from './definition.ts';
export { playCues } from './playback.ts';
export type { SimonScreenTypes } from './state.ts';
