// Who is in a room. A seat outlasts its player's stay, so that a result stays with its round. In a
// log of format 1 it does not: whoever comes back is a new player, and the places close up.
import { tidy } from '../letters.ts';
import { nameKey, tidyName } from '../names.ts';
import { basicNameProblem, nameProblem, roomLimits, type NameProblem } from './limits.ts';
import { beginPlay, isBegun } from './play.ts';
import type { Room, RoomGonePlayer, RoomPlayer } from './types.ts';

export const UNRANKED = {
  points: 0,
  ms: 0,
  place: null,
  roundPlace: null,
  placeBefore: null,
  records: [],
};

const NEWCOMER = {
  ...UNRANKED,
  results: [],
  team: null,
  hand: false,
  steers: false,
  missed: 0,
  beatPlay: null,
};

/** Whether a player has done anything in the round in hand. */
export const hasBegun = ({ play, beatPlay }: RoomPlayer): boolean =>
  isBegun(play) || beatPlay?.hasAnswered === true;

/** At their own pace, a player with no current round has played them all. */
export const hasPlayedAll = (room: Room, { play, results }: RoomPlayer): boolean =>
  room.plan.pace === 'own' && play === null && results.length > 0;

/** Every seat, whether or not its player is still there. */
export const seatsOf = (room: Room): RoomPlayer[] => [...room.players, ...room.gone];

/** Every seat but those of players who were removed. */
export const membersOf = (room: Room): RoomPlayer[] => [
  ...room.players,
  ...room.gone.filter(({ isRemoved }) => !isRemoved),
];

/** Whether an actor is the host, has a seat, or had one that the room still keeps. */
export function isMember(room: Room, actor: string): boolean {
  return actor === room.host || seatsOf(room).some((seat) => seat.actor === actor);
}

/** Changes every seat for which `changesOf` gives something. */
export function withSeats(
  room: Room,
  changesOf: (seat: RoomPlayer) => Partial<RoomPlayer> | undefined,
): Room {
  const change = <Seat extends RoomPlayer>(seat: Seat): Seat => {
    const changes = changesOf(seat);
    return changes ? { ...seat, ...changes } : seat;
  };
  return { ...room, players: room.players.map(change), gone: room.gone.map(change) };
}

export function withSeat(room: Room, id: number, changes: Partial<RoomPlayer>): Room {
  return withSeats(room, (seat) => (seat.id === id ? changes : undefined));
}

/** Those present, with one of them changed. */
export function playersWith(
  room: Room,
  player: RoomPlayer,
  changes: Partial<RoomPlayer>,
): RoomPlayer[] {
  const players = room.players.slice();
  players[players.indexOf(player)] = { ...player, ...changes };
  return players;
}

/** A name as a seat holds it. */
export function named(room: Room, name: string): Pick<RoomPlayer, 'name' | 'key'> {
  if (room.format > 1) return { name: tidyName(name), key: nameKey(name) };
  const key = tidy(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).toLowerCase();
  return { name: tidy(name), key };
}

/** Why a name cannot be used beside some others, if it cannot. */
export function refuseName(
  room: Room,
  name: string,
  others: readonly RoomPlayer[],
): NameProblem | 'name-taken' | null {
  const problem = room.format > 1 ? nameProblem(name) : basicNameProblem(name);
  if (problem) return problem;
  const { key } = named(room, name);
  return others.some((other) => other.key === key) ? 'name-taken' : null;
}

/** The seat that a returning player takes back. It goes by name, since a device may be shared. */
function earlierSeat(room: Room, name: string): RoomGonePlayer | undefined {
  const { key } = named(room, name);
  return room.gone.find((seat) => room.format > 1 && !seat.isRemoved && seat.key === key);
}

export function isFull(room: Room, name: string): boolean {
  if (room.players.length >= roomLimits.players) return true;
  return room.format > 1 && membersOf(room).length >= roomLimits.seats && !earlierSeat(room, name);
}

/** Adds a player to those present, with their round if they have one to go on with. */
function seat(room: Room, player: RoomPlayer): Room {
  const begins =
    room.phase === 'playing' &&
    room.plan.pace !== 'shared' &&
    !player.play &&
    !hasPlayedAll(room, player);
  const seated = { ...player, missed: 0, play: begins ? beginPlay(room, room.round) : player.play };
  return {
    ...room,
    players: [...room.players, seated].sort((a, b) => a.id - b.id),
    gone: room.gone.filter(({ id }) => id !== player.id),
  };
}

const returning = ({
  hasLeft: _left,
  isRemoved: _removed,
  ...player
}: RoomGonePlayer): RoomPlayer => player;

export function join(room: Room, actor: string, typed: string): Room {
  const name = named(room, typed);
  const earlier = earlierSeat(room, typed);
  // Anyone can type a name, so the right to steer does not come back with it.
  if (earlier) return seat(room, { ...returning(earlier), ...name, actor, steers: false });
  const id = room.joined + 1;
  const back = room.left.find((gone) => gone.actor === actor || gone.key === name.key);
  const play = room.phase === 'playing' ? (back?.play ?? null) : null;
  const left = room.left.filter((gone) => gone !== back);
  return seat({ ...room, left, joined: id }, { ...NEWCOMER, ...name, id, actor, play });
}

/** Takes a player from those present. Their seat is kept if it has work, or could be restored. */
function vacate(
  room: Room,
  player: RoomPlayer,
  how: { hasLeft: boolean; isRemoved: boolean },
): Room {
  const isKept =
    player.results.length > 0 ||
    (room.format > 1 && (how.isRemoved || player.place !== null || hasBegun(player)));
  const kept = { ...player, ...how, ...(room.format === 1 && { ...UNRANKED, play: null }) };
  const others = ({ id }: RoomPlayer): boolean => id !== player.id;
  const gone = [...room.gone.filter(others), ...(isKept ? [kept] : [])];
  // Only the latest removals can be undone, so that a room's size has a bound.
  const forgotten = gone.filter(({ isRemoved }) => isRemoved).at(-1 - roomLimits.players);
  return {
    ...room,
    players: room.players.filter(others),
    gone: gone.filter((each) => each !== forgotten),
  };
}

export function leave(room: Room, player: RoomPlayer): Room {
  const left = room.format > 1 ? [] : [...room.left, player].slice(-roomLimits.players);
  return vacate({ ...room, left }, player, { hasLeft: true, isRemoved: false });
}

export function remove(room: Room, player: RoomPlayer): Room {
  const hasLeft = !room.players.includes(player);
  // The device of someone who left may be another player's by now.
  const removed = hasLeft ? room.removed : [...room.removed, player.actor];
  return vacate({ ...room, removed }, player, { hasLeft, isRemoved: true });
}

export function restore(room: Room, player: RoomGonePlayer): Room {
  if (player.hasLeft) {
    const gone = room.gone.map((each) => (each === player ? { ...each, isRemoved: false } : each));
    return { ...room, gone };
  }
  const removed = room.removed.filter((actor) => actor !== player.actor);
  return seat({ ...room, removed }, returning(player));
}
