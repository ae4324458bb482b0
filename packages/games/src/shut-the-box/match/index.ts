export { shutTheBoxMatchDefinition, ShutTheBoxMatchGame } from './game.tsx';
export type { ShutTheBoxMatchScreenTypes } from '../types.ts';
