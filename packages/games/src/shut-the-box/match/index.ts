export { shutTheBoxMatchDefinition } from './game.tsx';
export { ShutTheBoxMatchGame } from './game.tsx';
export type { ShutTheBoxMatchScreenTypes } from '../types.ts';
