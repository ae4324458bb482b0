import { isBegun, isFinished, roundScoreOf, scoreOf } from './play.ts';
import { keepResults } from './results.ts';
import { hasBegun, membersOf, seatsOf, withSeats } from './seats.ts';
import type { Room, RoomPlay, RoomPlayer } from './types.ts';

interface Tally {
  readonly points: number;
  readonly ms: number;
}

/** Equal points are equal places, but in format 1, where speed parts those who have any. */
function placeOf({ points, ms }: Tally, all: readonly Tally[]): number {
  const isAhead = (other: Tally): boolean =>
    other.points > points || (other.points === points && points > 0 && other.ms < ms);
  return all.filter(isAhead).length + 1;
}

/** Ranks those who have a place again, in the standings and in the round. */
export function rerank(room: Room): Room {
  const ranked = membersOf(room).filter(({ place }) => place !== null);
  const tallyOf = (seat: RoomPlayer): Tally => ({ points: roundScoreOf(seat, room).points, ms: 0 });
  const inRound = ({ roundPlace }: RoomPlayer): boolean => room.format > 1 && roundPlace !== null;
  const tallies = ranked.filter(inRound).map(tallyOf);
  return withSeats(room, (seat) => ({
    place: seat.place && placeOf(seat, ranked),
    roundPlace: inRound(seat) ? placeOf(tallyOf(seat), tallies) : seat.roundPlace,
  }));
}

/** Whether the round in hand counts for a seat: its player is there, or played before going. */
export const hasPlayedRound = (seat: RoomPlayer): boolean => !('hasLeft' in seat) || hasBegun(seat);

/** Adds the points of the round in hand, and ranks the players. */
export function addRound(room: Room, at: number): Room {
  const length = (room.pausedAt ?? at) - room.startedAt;
  const tallies = new Map(
    seatsOf(room)
      .filter(hasPlayedRound)
      .map((seat): [number, Tally] => {
        const { points } = roundScoreOf(seat, room);
        const ms = points > 0 ? (seat.play?.ms ?? length) : length;
        return [seat.id, { points, ms: room.format === 1 ? ms : 0 }];
      }),
  );
  const all = [...tallies.values()];
  const totalled = withSeats(room, ({ id, points, ms }) => {
    const tally = tallies.get(id);
    // Any place will do for now: it marks the seat as one to rank.
    const places = tally && { place: 1, roundPlace: placeOf(tally, all) };
    return tally && { points: points + tally.points, ms: ms + tally.ms, ...places };
  });
  return { ...rerank(totalled), phase: 'reveal', pausedAt: null };
}

/** Closes the round being played together. */
export function reveal(room: Room, at: number): Room {
  return keepResults(addRound(room, at), at, (seat) =>
    hasPlayedRound(seat) ? (seat.play as RoomPlay) : undefined,
  );
}

/** At the end of a room at the players' own pace, a half-done round counts for what was done. */
export function scoreUnfinished(room: Room, at: number): Room {
  const unfinished = ({ play }: RoomPlayer): RoomPlay | undefined =>
    isBegun(play) && !isFinished(play) ? play : undefined;
  return withSeats(keepResults(room, at, unfinished), (seat) => {
    const play = unfinished(seat);
    return play && { points: seat.points + scoreOf(play, room).points };
  });
}
