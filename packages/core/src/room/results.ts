import { save } from '../save.ts';
import { gameOf, isHelped, roundOf, scoreOf } from './play.ts';
import { seatsOf, withSeats } from './seats.ts';
import type { Room, RoomKeptResult, RoomPlayer, RoomResult } from './types.ts';

/** A seat's results with one more, which replaces their last of that round. */
export function withResult({ results }: RoomPlayer, result: RoomKeptResult): RoomKeptResult[] {
  const isSameRound = results.at(-1)?.play.round === result.play.round;
  return [...(isSameRound ? results.slice(0, -1) : results), result];
}

/** Keeps a result for each seat that `playOf` gives a round of. */
export function keepResults(
  room: Room,
  at: number,
  playOf: (seat: RoomPlayer) => RoomKeptResult['play'] | undefined,
): Room {
  let { resultCount } = room;
  const kept = withSeats(room, (seat) => {
    const play = playOf(seat);
    return (
      play && {
        results: withResult(seat, { position: resultCount++, match: room.match, at, play }),
      }
    );
  });
  return { ...kept, resultCount };
}

function resultOf(room: Room, player: number, { play, ...kept }: RoomKeptResult): RoomResult {
  const { round } = play;
  const common = { player, round, game: roundOf(room, round).game, ...kept };
  if ('score' in play) return { helped: play.helped, save: null, ...play.score, ...common };
  const { state, actions } = play;
  const { deal } = play.onOneBoard ?? roundOf(room, round);
  const saved = save(gameOf(room, round).game, { deal, actions, state });
  const helped = isHelped(play, room);
  return { helped, save: saved, ...scoreOf(play, room), ...common };
}

function keptSince({ results }: RoomPlayer, from: number): readonly RoomKeptResult[] {
  let first = results.length;
  while ((results[first - 1]?.position ?? -1) >= from) first--;
  return results.slice(first);
}

/**
 * The results from position `from` on that an actor may see: everyone's for the host, which make the
 * class report, and their own for a player, even one who has left. A later result of a player's
 * round replaces an earlier one.
 */
export function roomResults(room: Room, actor: string, from = 0): RoomResult[] {
  const isHost = actor === room.host;
  // The save of a round that is half spelt holds the words to come.
  const isOpen = room.plan.pace === 'own' && room.phase !== 'ended';
  return seatsOf(room)
    .filter((seat) => isHost || seat.actor === actor)
    .flatMap((seat) =>
      keptSince(seat, from)
        .filter(({ play }) => isHost || !isOpen || ('ms' in play && play.ms !== null))
        .map((kept) => resultOf(room, seat.id, kept)),
    )
    .sort((a, b) => a.position - b.position);
}
