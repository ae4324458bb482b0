export { shutTheBox } from './game.ts';
export type {
  ShutTheBoxAction,
  ShutTheBoxDeal,
  ShutTheBoxOptions,
  ShutTheBoxPhase,
  ShutTheBoxReason,
  ShutTheBoxRules,
  ShutTheBoxState,
  ShutTheBoxTypes,
  ShutTheBoxView,
} from './types.ts';
