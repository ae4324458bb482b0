import { memo } from '../memo.ts';
import { roundOf } from '../play.ts';
import { membersOf } from '../seats.ts';
import type { Room, RoomPlayer } from '../types.ts';
import type { AwardKind, RoomAward } from './view-types.ts';

type Measure = (player: RoomPlayer, kind: AwardKind) => number;

const best: Measure = ({ records }, kind) =>
  Math.max(0, ...records.map(({ feats }) => feats[kind] ?? 0));
const total: Measure = ({ records }, kind) =>
  records.reduce((sum, { feats }) => sum + (feats[kind] ?? 0), 0);
const climb: Measure = ({ records, place }) =>
  Math.max(0, ...records.map((record) => record.place - (place as number)));

/** The awards for being the room's best, the most flattering first. */
const CONTESTS: readonly (readonly [AwardKind, Measure])[] = [
  ['boldest-guess', best],
  ['luckiest-box', best],
  ['best-memory', best],
  ['best-speller', total],
  ['letter-finder', total],
  ['comeback', climb],
  ['so-close', total],
  ['wildest-guesses', total],
];

function ownAward(room: Room, { records }: RoomPlayer): RoomAward {
  const [top] = [...records].sort((a, b) => b.points - a.points);
  if (!top?.points) return { kind: 'good-sport', figure: 0, game: null };
  return { kind: 'best-round', figure: top.points, game: roundOf(room, top.round).game };
}

/** A true award for everyone with a place, by id: of the contests that they won, the least shared. */
export const awardsOf = memo((room: Room): ReadonlyMap<number, RoomAward> => {
  const players = membersOf(room).filter(({ place }) => place !== null);
  // Where wrong guesses have no names, nobody is named for making the most.
  const isHeld = (kind: AwardKind): boolean =>
    kind !== 'wildest-guesses' || room.shared.wrongGuesses === 'named';
  const contests = CONTESTS.filter(([kind]) => isHeld(kind))
    .map(([kind, measure]) => {
      const figure = Math.max(0, ...players.map((player) => measure(player, kind)));
      return {
        kind,
        figure,
        winners: players.filter((player) => figure > 0 && measure(player, kind) === figure),
      };
    })
    .sort((a, b) => a.winners.length - b.winners.length);
  return new Map(
    players.map((player) => {
      const won = contests.find(({ winners }) => winners.includes(player));
      return [
        player.id,
        won ? { kind: won.kind, figure: won.figure, game: null } : ownAward(room, player),
      ];
    }),
  );
});
