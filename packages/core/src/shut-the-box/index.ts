export { shutTheBox } from './game.ts';
export type {
  ShutTheBoxAction,
  ShutTheBoxDeal,
  ShutTheBoxMove,
  ShutTheBoxOptions,
  ShutTheBoxPhase,
  ShutTheBoxReason,
  ShutTheBoxRules,
  ShutTheBoxState,
  ShutTheBoxTurn,
  ShutTheBoxTypes,
  ShutTheBoxView,
} from './types.ts';
