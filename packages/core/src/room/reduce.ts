import { parseBeatAction } from './beat/commands.ts';
import { commandOf, type RoomEvent } from './commands.ts';
import { dealRounds } from './deal.ts';
import { timeOut } from './flow.ts';
import type { RoomGame } from './games.ts';
import { roomLimits } from './limits.ts';
import { gameOf, isTimeUp, playerOf } from './play.ts';
import type { Room, RoomOpening, RoomPlayer } from './types.ts';

/** The newest format of a room's log. A log is always replayed by the rules of its own. */
export const ROOM_FORMAT = 2;

/** A room with nobody in it yet. It plays Parlour's games, unless it is given a `roomGameTable`. */
export function openRoom(
  { format = ROOM_FORMAT, actor, at, plan, rounds }: RoomOpening,
  games?: readonly RoomGame[],
): Room {
  return {
    ...(games && { games }),
    format,
    host: actor,
    openedAt: at,
    plan,
    rounds,
    first: 0,
    match: 1,
    round: 0,
    phase: 'lobby',
    locked: false,
    shared: {
      auto: plan.auto ?? true,
      wrongGuesses: plan.wrongGuesses ?? 'named',
      teams: 0,
      beat: null,
    },
    startedAt: at,
    pausedAt: null,
    players: [],
    joined: 0,
    gone: [],
    left: [],
    removed: [],
    resultCount: 0,
    version: 1,
  };
}

/** `null` if the room would accept the event, else a `RoomReason` or one of the game's reasons. */
export function roomRefusal(room: Room, event: RoomEvent): string | null {
  return refusalOf(room, event, playerOf(room, event.actor));
}

function refusalOf(room: Room, event: RoomEvent, sender: RoomPlayer | undefined): string | null {
  // A room that has used up its log can still be brought to an end.
  const isClosing = event.type === 'end' || event.type === 'timeout';
  if (room.version >= roomLimits.events && !isClosing) return 'used-up';
  if (event.type === 'timeout') {
    return event.actor === null && isTimeUp(room, event.at) ? null : 'not-now';
  }
  const isHost = event.actor === room.host;
  const command = commandOf(event.type);
  if (!command) return isHost ? 'not-now' : 'not-host';
  if (command.by === 'host' && !isHost && !(command.isSteering && sender?.steers))
    return 'not-host';
  if (command.by === 'player' && !sender) return 'not-a-player';
  return command.refuse(room, event, sender as RoomPlayer);
}

/**
 * An event as a log should hold it: a move with no stray fields, or "Play again" with its rounds.
 * Dealing takes time, so it is done only for an event that the room will accept.
 */
export function prepareEvent<Event extends RoomEvent>(
  room: Room,
  event: Event,
  newSeed: () => string,
): Event {
  if (event.type === 'again') {
    const isAccepted = !roomRefusal(room, { ...event, rounds: room.rounds.slice(room.first) });
    return isAccepted
      ? { ...event, rounds: dealRounds(room.plan, newSeed, room.rounds, room.games) }
      : event;
  }
  if (event.type === 'answer') return { ...event, action: parseBeatAction(event.action) ?? null };
  if (event.type !== 'move' || !room.rounds[event.round]) return event;
  return { ...event, action: gameOf(room, event.round).game.parseAction(event.action) ?? null };
}

/** The room after an event. A refused event returns the same object. */
export function reduceRoom(room: Room, event: RoomEvent): Room {
  const sender = playerOf(room, event.actor);
  if (refusalOf(room, event, sender) !== null) return room;
  const changes =
    event.type === 'timeout'
      ? timeOut(room, event.at)
      : commandOf(event.type)?.apply(room, event, sender as RoomPlayer);
  return { ...room, ...changes, version: room.version + 1 };
}
