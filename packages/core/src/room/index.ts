export { isSameName } from '../names.ts';
export type { BeatCommand } from './beat/commands.ts';
export type * from './beat/types.ts';
export type * from './beat/view-types.ts';
export { drawRoomCode, parseRoomCode, ROOM_CODE_LENGTH } from './code.ts';
export {
  roomCommands,
  type RoomCommand,
  type RoomCommandInfo,
  type RoomEvent,
  type RoomField,
  type RoomReason,
  type RoomStamp,
} from './commands.ts';
export { dealRounds } from './deal.ts';
export { roomGames, roomGameTable, type RoomGame } from './games.ts';
export { nameProblem, partyRounds, roomLimits, type NameProblem } from './limits.ts';
export { roomDeadline } from './play.ts';
export { predictView } from './predict.ts';
export * from './protocol.ts';
export { openRoom, prepareEvent, reduceRoom, ROOM_FORMAT, roomRefusal } from './reduce.ts';
export { roomResults } from './results.ts';
export { isMember } from './seats.ts';
export type * from './types.ts';
export type * from './view-types.ts';
export { isMoveShown, roomView } from './view.ts';
