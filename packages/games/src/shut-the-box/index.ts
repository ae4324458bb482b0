export {
  shutTheBoxAids,
  shutTheBoxChoices,
  type ShutTheBoxAids,
  type ShutTheBoxChoices,
} from './choices.ts';
export { shutTheBoxDefinition } from './definition.ts';
export { ShutTheBoxGame } from './game.tsx';
export type { ShutTheBoxHint, ShutTheBoxScreenTypes, ShutTheBoxTransient } from './types.ts';
