export { shutTheBoxMatchDefinition } from './definition.ts';
export { ShutTheBoxMatchGame } from './game.tsx';
export type { ShutTheBoxMatchScreenTypes } from './types.ts';
