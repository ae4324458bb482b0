export { isSameName } from '../../names.ts';
export { shutTheBoxMatchLimits } from './deal.ts';
export { shutTheBoxMatch } from './game.ts';
export type {
  ShutTheBoxMatchAction,
  ShutTheBoxMatchDeal,
  ShutTheBoxMatchOptions,
  ShutTheBoxMatchReason,
  ShutTheBoxMatchState,
  ShutTheBoxMatchTypes,
  ShutTheBoxMatchView,
  ShutTheBoxPlayer,
  ShutTheBoxStanding,
} from './types.ts';
