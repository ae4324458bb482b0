// How a room goes from round to round, at each pace.
import { closeRound, endStep, openRound, settle } from './beat/beat.ts';
import { beginPlay, isFinished } from './play.ts';
import { withSeats } from './seats.ts';
import { rerank, reveal, scoreUnfinished } from './standings.ts';
import type { Room } from './types.ts';

const isShared = (room: Room): boolean => room.plan.pace === 'shared';

export function startRound(room: Room, round: number, at: number): Room {
  if (isShared(room)) return openRound(room, round, at);
  const play = beginPlay(room, round);
  const ready = withSeats(room, (seat) => ({
    play: room.players.includes(seat) ? play : null,
    roundPlace: null,
  }));
  return { ...ready, phase: 'playing', round, startedAt: at, left: [] };
}

export function endRound(room: Room, at: number): Room {
  return isShared(room) ? closeRound(room, at) : reveal(room, at);
}

export function nextRound(room: Room, at: number): Room {
  return room.rounds[room.round + 1] ? startRound(room, room.round + 1, at) : end(room, at);
}

/** Closes the round, or on one board the beat, if there is nobody left to wait for. */
export function stopWaiting(room: Room, at: number): Room {
  if (isShared(room)) return settle(room, at);
  const isOpen =
    room.plan.pace === 'together' && room.phase === 'playing' && room.players.length > 0;
  return isOpen && room.players.every(({ play }) => isFinished(play)) ? reveal(room, at) : room;
}

/** What follows from a change of who is there. */
export function reseated(room: Room, at: number): Room {
  return stopWaiting(rerank(room), at);
}

export function timeOut(room: Room, at: number): Room {
  if (!isShared(room)) return reveal(room, at);
  return room.phase === 'reveal' ? nextRound(room, at) : endStep(room, at, false);
}

export function resume(room: Room, at: number): Room {
  // What was to be watched is shown again from its start.
  const isWatching = room.shared.beat?.step === 'watch';
  const startedAt = isWatching ? at : room.startedAt + at - (room.pausedAt as number);
  const resumed = { ...room, pausedAt: null, startedAt };
  return isShared(room) ? settle(resumed, at) : resumed;
}

function scoreRoundsInHand(room: Room, at: number): Room {
  if (room.plan.pace !== 'own') return room.phase === 'playing' ? endRound(room, at) : room;
  return room.format > 1 ? scoreUnfinished(room, at) : room;
}

export function end(room: Room, at: number): Room {
  const shared = { ...room.shared, beat: null };
  return { ...scoreRoundsInHand(room, at), phase: 'ended', pausedAt: null, shared };
}
