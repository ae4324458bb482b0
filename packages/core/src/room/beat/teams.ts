import { memo } from '../memo.ts';
import { membersOf, withSeat, withSeats } from '../seats.ts';
import type { Room } from '../types.ts';
import type { RoomTeamView } from './view-types.ts';

const teamsOf = (room: Room): number[] =>
  Array.from({ length: room.shared.teams }, (_, n) => n + 1);

const sizeOf = (room: Room, team: number): number =>
  room.players.filter((player) => player.team === team).length;

/** Puts each player who has no team in the smallest. */
export function withTeamsFilled(room: Room): Room {
  const player = room.shared.teams > 0 && room.players.find(({ team }) => team === null);
  if (!player) return room;
  const [team] = teamsOf(room).sort((a, b) => sizeOf(room, a) - sizeOf(room, b));
  return withTeamsFilled(withSeat(room, player.id, { team }));
}

export function shareOut(room: Room, teams: number): Room {
  return withTeamsFilled(
    withSeats({ ...room, shared: { ...room.shared, teams } }, () => ({ team: null })),
  );
}

/** The mean is taken round by round, so that a latecomer does not pull a team down. */
function pointsOf(room: Room, team: number): number {
  const rounds = new Map<number, { sum: number; count: number }>();
  const records = membersOf(room).flatMap((seat) => (seat.team === team ? seat.records : []));
  for (const { round, points } of records.filter(({ isWhole }) => isWhole)) {
    const { sum, count } = rounds.get(round) ?? { sum: 0, count: 0 };
    rounds.set(round, { sum: sum + points, count: count + 1 });
  }
  return Math.round([...rounds.values()].reduce((total, { sum, count }) => total + sum / count, 0));
}

export const teamViews = memo((room: Room): RoomTeamView[] => {
  const points = teamsOf(room).map((team) => pointsOf(room, team));
  const isRanked = points.length > 0 && membersOf(room).some(({ place }) => place !== null);
  return points.map((own, n) => ({
    team: n + 1,
    size: sizeOf(room, n + 1),
    points: own,
    place: isRanked ? points.filter((other) => other > own).length + 1 : null,
  }));
});
