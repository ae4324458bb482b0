import { resultOf } from './play.ts';
import type { Room, RoomPlay, RoomPlayer } from './types.ts';

interface Tally {
  readonly points: number;
  readonly ms: number;
}

/** Points decide, then speed. Those with no points share a place: giving up quickly earns nothing. */
function placeOf({ points, ms }: Tally, all: readonly Tally[]): number {
  const isAhead = (other: Tally): boolean =>
    other.points > points || (other.points === points && points > 0 && other.ms < ms);
  return all.filter(isAhead).length + 1;
}

/** Closes the round being played together: adds its points, ranks the players, keeps the results. */
export function reveal(room: Room, at: number): Room {
  const length = (room.pausedAt ?? at) - room.startedAt;
  const playOf = (player: RoomPlayer): RoomPlay => player.play as RoomPlay;
  const tallyOf = (player: RoomPlayer): Tally => {
    const { score, ms } = playOf(player);
    return { points: score.points, ms: score.points > 0 ? (ms ?? length) : length };
  };
  const tallies = room.players.map(tallyOf);
  const totals = room.players.map((player) => {
    const tally = tallyOf(player);
    const roundPlace = placeOf(tally, tallies);
    return {
      ...player,
      points: player.points + tally.points,
      ms: player.ms + tally.ms,
      roundPlace,
    };
  });
  return {
    ...room,
    phase: 'reveal',
    pausedAt: null,
    players: totals.map((player) => ({ ...player, place: placeOf(player, totals) })),
    results: [...room.results, ...totals.map((p) => resultOf(room, p.id, playOf(p), at))],
  };
}

/** Ranks again after someone has gone, so that no place is left empty. */
export function rerank(players: readonly RoomPlayer[]): RoomPlayer[] {
  const ranked = players.filter(({ place }) => place !== null);
  return players.map((player) =>
    player.place === null ? player : { ...player, place: placeOf(player, ranked) },
  );
}
