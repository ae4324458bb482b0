export {
  shutTheBoxAids,
  shutTheBoxChoices,
  type ShutTheBoxAids,
  type ShutTheBoxChoices,
} from './choices.ts';
export { shutTheBoxDefinition, ShutTheBoxGame } from './definition.ts';
export type { ShutTheBoxHint, ShutTheBoxScreenTypes, ShutTheBoxTransient } from './types.ts';
