import { roomLimits } from './limits.ts';
import { isSameName, nameProblem } from './names.ts';
import { gameOf, isFinished, playerOf, roomDeadline, roundOf } from './play.ts';
import type { Room, RoomEvent, RoomReason } from './types.ts';

const unless = (isAllowed: boolean, reason: RoomReason): RoomReason | null =>
  isAllowed ? null : reason;

function refuseName(room: Room, name: string, own?: number): RoomReason | null {
  const isTaken = (): boolean => room.players.some((p) => p.id !== own && isSameName(p.name, name));
  return nameProblem(name) ?? unless(!isTaken(), 'name-taken');
}

function refuseJoin(room: Room, actor: string | null, name: string): RoomReason | null {
  if (actor === null) return 'not-a-player';
  if (playerOf(room, actor)) return 'already-joined';
  if (actor !== room.host) {
    if (room.removed.includes(actor)) return 'removed';
    if (room.locked) return 'locked';
  }
  // After a game together there may be another.
  if (room.phase === 'ended' && room.plan.pace === 'own') return 'ended';
  return room.players.length < roomLimits.players ? refuseName(room, name) : 'full';
}

function isTimeUp(room: Room, at: number): boolean {
  return at >= (roomDeadline(room) ?? Infinity);
}

function refusePlay(room: Room, event: RoomEvent & { round: number }): string | null {
  const player = playerOf(room, event.actor);
  if (!player) return 'not-a-player';
  const { play } = player;
  if (room.phase !== 'playing' || play?.round !== event.round) return 'out-of-date';
  if (room.pausedAt !== null) return 'paused';
  if (isTimeUp(room, event.at)) return 'time-up';
  const definition = gameOf(room, play.round);
  if (event.type === 'move') {
    if (event.index !== play.actions.length) return 'out-of-date';
    if (event.index >= roomLimits.moves) return 'too-many-moves';
    const action = event.action as { type: string };
    // In spelling, a hint is a move.
    const isBarred = (): boolean => action.type === 'hint' && !room.plan.hints;
    return definition.game.refusal(play.state, action) ?? unless(!isBarred(), 'no-hints');
  }
  if (event.type === 'continue') {
    return unless(room.plan.pace === 'own' && isFinished(play), 'not-now');
  }
  if (!room.plan.hints) return 'no-hints';
  if (isFinished(play) || play.hintedAt === play.actions.length) return 'not-now';
  const { meaning } = roundOf(room, play.round);
  return unless(definition.hint?.(play.state, meaning, true) !== null, 'no-hint');
}

function refuseHost(room: Room, event: RoomEvent): RoomReason | null {
  const { phase, plan, players } = room;
  const isTogether = plan.pace === 'together';
  const needsPlayers = unless(players.length > 0 || !isTogether, 'no-players');
  switch (event.type) {
    case 'start':
      return phase === 'lobby' ? needsPlayers : 'not-now';
    case 'reveal':
    case 'next': {
      const isDue = phase === (event.type === 'next' ? 'reveal' : 'playing');
      return unless(isTogether && isDue && event.round === room.round, 'out-of-date');
    }
    case 'again':
      if (phase !== 'ended' || !isTogether || !event.rounds?.length) return 'not-now';
      if (room.rounds.length + event.rounds.length > roomLimits.roundsInAll) return 'used-up';
      return needsPlayers;
    case 'rename':
    case 'remove':
      if (!players.some(({ id }) => id === event.player)) return 'no-such-player';
      return event.type === 'rename' ? refuseName(room, event.name, event.player) : null;
    case 'lock':
      return unless(event.on !== room.locked, 'not-now');
    case 'pause':
      if (isTimeUp(room, event.at)) return 'time-up';
      return unless(phase === 'playing' && event.on === (room.pausedAt === null), 'not-now');
    default:
      return unless(event.type === 'end' && phase !== 'ended', 'not-now');
  }
}

/** `null` if the room would accept the event, else a `RoomReason` or one of the game's reasons. */
export function roomRefusal(room: Room, event: RoomEvent): string | null {
  // A room that has used up its log can still be brought to an end.
  const isClosing = event.type === 'end' || event.type === 'timeout';
  if (room.version >= roomLimits.events && !isClosing) return 'used-up';
  switch (event.type) {
    case 'join':
      return refuseJoin(room, event.actor, event.name);
    case 'leave':
      if (!playerOf(room, event.actor)) return 'not-a-player';
      // A pupil who left would take their work out of the report.
      return unless(room.plan.pace === 'together' || room.phase === 'lobby', 'not-now');
    case 'move':
    case 'hint':
    case 'continue':
      return refusePlay(room, event);
    case 'timeout':
      return unless(event.actor === null && isTimeUp(room, event.at), 'not-now');
    default:
      return event.actor === room.host ? refuseHost(room, event) : 'not-host';
  }
}
