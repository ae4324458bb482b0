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
export { roomGames } from './games.ts';
export { nameProblem, roomLimits, type NameProblem } from './limits.ts';
export { roomDeadline } from './play.ts';
export { predictView } from './predict.ts';
export * from './protocol.ts';
export { openRoom, reduceRoom, roomRefusal } from './reduce.ts';
export type * from './types.ts';
export type * from './view-types.ts';
export { roomResults, roomView } from './view.ts';
