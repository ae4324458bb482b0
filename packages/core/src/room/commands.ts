// Everything that a person can ask of a room. A new command is a member of `RoomCommand` and an
// entry in `COMMANDS`. The server builds its schema from that entry.
import { BEAT_COMMANDS, type BeatCommand } from './beat/commands.ts';
import { end, endRound, nextRound, reseated, resume, startRound, stopWaiting } from './flow.ts';
import { roomLimits, type NameProblem } from './limits.ts';
import { beginPlay, gameOf, isFinished, isTimeUp, playerOf, roundOf, scoreOf } from './play.ts';
import { withResult } from './results.ts';
import {
  isFull,
  join,
  leave,
  membersOf,
  named,
  playersWith,
  refuseName,
  remove,
  restore,
  UNRANKED,
  withSeat,
  withSeats,
} from './seats.ts';
import type { Room, RoomGonePlayer, RoomPlay, RoomPlayer, RoomRound } from './types.ts';

/** What a person can ask of a room. A `round` or `index` stops a late copy from acting again. */
export type RoomCommand =
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'leave' | 'start' | 'end' | 'again' }
  /** `index` is the number of moves that the player has made in the round so far. */
  | {
      readonly type: 'move';
      readonly round: number;
      readonly index: number;
      readonly action: unknown;
    }
  /** `continue` is a player's step at their own pace; `reveal` and `next` are the host's. */
  | { readonly type: 'hint' | 'continue' | 'reveal' | 'next'; readonly round: number }
  | { readonly type: 'rename'; readonly player: number; readonly name: string }
  /** `restore` undoes a removal. `unseat` leaves for a player who is away, and keeps their work. */
  | { readonly type: 'remove' | 'restore' | 'unseat'; readonly player: number }
  | { readonly type: 'lock' | 'pause'; readonly on: boolean }
  | BeatCommand;

/** Who did something, and when by the server's clock. */
export interface RoomStamp {
  /** Stands for a person's token, and is in no view. `null` is the server itself. */
  readonly actor: string | null;
  readonly at: number;
}

/** An entry of a log after its first: a command, with the rounds dealt for `again`, or a timeout. */
export type RoomEvent = RoomStamp &
  ((RoomCommand & { readonly rounds?: readonly RoomRound[] }) | { readonly type: 'timeout' });

/** Why a room refused an event. A move or an answer may also be refused for one of its game's reasons. */
export type RoomReason =
  | NameProblem
  | 'name-taken'
  | 'already-joined'
  | 'locked'
  | 'full'
  | 'removed'
  | 'ended'
  | 'not-host'
  | 'not-a-player'
  | 'no-such-player'
  | 'no-players'
  | 'no-hints'
  | 'no-hint'
  | 'not-now'
  | 'out-of-date'
  | 'paused'
  | 'time-up'
  | 'too-many-moves'
  | 'used-up'
  | 'already-answered'
  | 'nothing-to-answer'
  | 'barred'
  | 'last-beat'
  | 'no-such-team';

/** What a command's field holds. A game checks its own `action`. */
export type RoomField =
  'text' | 'boolean' | 'number' | 'round' | 'move-index' | 'player' | 'action';

/** What a server needs to know of a command. */
export interface RoomCommandInfo {
  /** Who may send it. A player is anyone with a seat, which the host may also have. */
  readonly by: 'anyone' | 'player' | 'host';
  /** A command of the host's that a player who steers may also send. */
  readonly isSteering?: boolean;
  /** Its fields besides `type`. */
  readonly fields: Readonly<Record<string, RoomField>>;
  /** Every screen is updated at once, even if the phase and the round stay as they were. */
  readonly updatesEveryone?: boolean;
}

type CommandType = RoomCommand['type'];
type EventOf<Type extends CommandType> = RoomEvent & { readonly type: Type };

export interface Command<Type extends CommandType = CommandType> extends RoomCommandInfo {
  readonly fields: Record<Exclude<keyof (RoomCommand & { type: Type }), 'type'>, RoomField>;
  /** `null` accepts it. `by` has been checked, and `sender` is there for a player's command. */
  refuse(
    room: Room,
    event: EventOf<Type>,
    sender: RoomPlayer,
  ): (Type extends 'move' | 'answer' ? string : RoomReason) | null;
  /** The room after an event that was accepted, or only the fields that change. */
  apply(room: Room, event: EventOf<Type>, sender: RoomPlayer): Partial<Room>;
}

const COMMANDS: { readonly [Type in CommandType]: Command<Type> } = {
  join: {
    by: 'anyone',
    fields: { name: 'text' },
    refuse(room, { actor, name }) {
      if (actor === null) return 'not-a-player';
      if (playerOf(room, actor)) return 'already-joined';
      if (actor !== room.host) {
        if (room.removed.includes(actor)) return 'removed';
        if (room.locked) return 'locked';
      }
      // A room that plays together can be joined after its end, since the host may play again.
      if (room.phase === 'ended' && !isInStep(room)) return 'ended';
      return isFull(room, name) ? 'full' : refuseName(room, name, room.players);
    },
    apply: (room, { actor, name, at }) => stopWaiting(join(room, actor as string, name), at),
  },

  leave: {
    by: 'player',
    fields: {},
    // In format 1, a pupil who left at their own pace could not come back to their work.
    refuse: (room) =>
      unless(room.format > 1 || isInStep(room) || room.phase === 'lobby', 'not-now'),
    apply: (room, { at }, sender) => reseated(leave(room, sender), at),
  },

  move: {
    by: 'player',
    fields: { round: 'round', index: 'move-index', action: 'action' },
    refuse(room, event, sender) {
      const refusal = refusePlay(room, event, sender);
      if (refusal) return refusal;
      const play = sender.play as RoomPlay;
      if (event.index !== play.actions.length) return 'out-of-date';
      if (event.index >= roomLimits.moves) return 'too-many-moves';
      const action = event.action as { type: string };
      return (
        gameOf(room, play.round).game.refusal(play.state, action) ??
        // In Spell it, a hint is one of the game's own moves.
        unless(action.type !== 'hint' || room.plan.hints, 'no-hints')
      );
    },
    apply(room, event, sender) {
      const { at } = event;
      const before = sender.play as RoomPlay;
      const definition = gameOf(room, before.round);
      const action = definition.game.parseAction(event.action) as { type: string };
      const state = definition.game.reduce(before.state, action);
      const isOver = definition.game.refusal(state, action) === 'game-over';
      const ms = isOver ? at - room.startedAt : null;
      const { round, actions, hintedAt } = before;
      const play = { round, state, actions: [...actions, action], hintedAt, ms };
      // Moves are most of a log, so each copies its seat once and leaves the room to the reducer.
      if (isInStep(room)) {
        const players = playersWith(room, sender, { play });
        return isOver ? stopWaiting({ ...room, players }, at) : { players };
      }
      const points = sender.points + (isOver ? scoreOf(play, room).points : 0);
      // At their own pace, a result is kept when a round ends, or after each move if it has many words.
      const isKept = isOver || definition.entriesPerRound !== undefined;
      const { match, resultCount: position } = room;
      const results = isKept ? withResult(sender, { position, match, at, play }) : sender.results;
      return {
        players: playersWith(room, sender, { play, points, results }),
        resultCount: position + Number(isKept),
      };
    },
  },

  hint: {
    by: 'player',
    fields: { round: 'round' },
    refuse(room, event, sender) {
      const refusal = refusePlay(room, event, sender);
      if (refusal) return refusal;
      if (!room.plan.hints) return 'no-hints';
      const play = sender.play as RoomPlay;
      if (isFinished(play) || play.hintedAt === play.actions.length) return 'not-now';
      const { meaning } = roundOf(room, play.round);
      const hint = gameOf(room, play.round).hint?.(play.state, meaning, true);
      // Format 1 takes, and charges for, a hint in a game that has none.
      return unless(hint === undefined ? room.format === 1 : hint !== null, 'no-hint');
    },
    apply(room, _event, sender) {
      const before = sender.play as RoomPlay;
      const play = { ...before, hintedAt: before.actions.length };
      return withSeat(room, sender.id, { play });
    },
  },

  continue: {
    by: 'player',
    fields: { round: 'round' },
    refuse: (room, event, sender) =>
      refusePlay(room, event, sender) ??
      unless(!isInStep(room) && isFinished(sender.play), 'not-now'),
    apply(room, event, sender) {
      const next = event.round + 1;
      const play = room.rounds[next] ? beginPlay(room, next) : null;
      return withSeat(room, sender.id, { play });
    },
  },

  start: {
    by: 'host',
    isSteering: true,
    fields: {},
    refuse: (room) => (room.phase === 'lobby' ? refuseIfEmpty(room) : 'not-now'),
    apply: (room, { at }) => startRound(room, 0, at),
  },

  reveal: {
    by: 'host',
    isSteering: true,
    fields: { round: 'round' },
    refuse: (room, { round }) =>
      unless(isInStepAt(room, 'playing') && round === room.round, 'out-of-date'),
    apply: (room, { at }) => endRound(room, at),
  },

  next: {
    by: 'host',
    isSteering: true,
    fields: { round: 'round' },
    refuse: (room, { round }) =>
      unless(isInStepAt(room, 'reveal') && round === room.round, 'out-of-date'),
    apply: (room, { at }) => nextRound(room, at),
  },

  end: {
    by: 'host',
    isSteering: true,
    fields: {},
    refuse: (room) => unless(room.phase !== 'ended', 'not-now'),
    apply: (room, { at }) => end(room, at),
  },

  again: {
    by: 'host',
    isSteering: true,
    fields: {},
    refuse(room, { rounds }) {
      if (!isInStepAt(room, 'ended')) return 'not-now';
      // Before the deal, the count is known from the last match's.
      const count = rounds?.length ?? room.rounds.length - room.first;
      if (room.rounds.length + count > roomLimits.roundsInAll) return 'used-up';
      return refuseIfEmpty(room) ?? unless(Boolean(rounds?.length), 'not-now');
    },
    apply(room, event) {
      const first = room.rounds.length;
      const rounds = room.rounds.concat(event.rounds as Room['rounds']);
      const fresh = withSeats(room, () => UNRANKED);
      return startRound({ ...fresh, rounds, first, match: room.match + 1 }, first, event.at);
    },
  },

  rename: {
    by: 'host',
    fields: { player: 'player', name: 'text' },
    updatesEveryone: true,
    refuse(room, { player, name }) {
      const others = namedSeats(room).filter(({ id }) => id !== player);
      return seatWithId(room, player) ? refuseName(room, name, others) : 'no-such-player';
    },
    apply: (room, { player, name }) => withSeat(room, player, named(room, name)),
  },

  remove: {
    by: 'host',
    fields: { player: 'player' },
    updatesEveryone: true,
    refuse: (room, { player }) => (seatWithId(room, player) ? null : 'no-such-player'),
    apply: (room, { player, at }) =>
      reseated(remove(room, seatWithId(room, player) as RoomPlayer), at),
  },

  restore: {
    by: 'host',
    fields: { player: 'player' },
    updatesEveryone: true,
    refuse(room, { player }) {
      if (room.format === 1) return 'not-now';
      const seat = removedWithId(room, player);
      if (!seat) return 'no-such-player';
      // The host is never shut out, and may have taken another seat since.
      if (!seat.hasLeft && playerOf(room, seat.actor)) return 'already-joined';
      return isFull(room, seat.name) ? 'full' : refuseName(room, seat.name, membersOf(room));
    },
    apply: (room, { player, at }) =>
      reseated(restore(room, removedWithId(room, player) as RoomGonePlayer), at),
  },

  unseat: {
    by: 'host',
    fields: { player: 'player' },
    updatesEveryone: true,
    refuse: (room, { player }) => (room.format === 1 ? 'not-now' : refuseIfAbsent(room, player)),
    apply: (room, { player, at }) =>
      reseated(leave(room, seatWithId(room, player) as RoomPlayer), at),
  },

  lock: {
    by: 'host',
    fields: { on: 'boolean' },
    refuse: (room, { on }) => unless(on !== room.locked, 'not-now'),
    apply: (room, { on }) => ({ ...room, locked: on }),
  },

  pause: {
    by: 'host',
    isSteering: true,
    fields: { on: 'boolean' },
    refuse(room, { on, at }) {
      if (isTimeUp(room, at)) return 'time-up';
      const isRunning = room.phase === 'playing' || room.shared.beat !== null;
      return unless(isRunning && on === (room.pausedAt === null), 'not-now');
    },
    apply: (room, { on, at }) => (on ? { ...room, pausedAt: at } : resume(room, at)),
  },

  ...BEAT_COMMANDS,
};

/** Every command, by its `type`: who may send it, and its fields. */
export const roomCommands: Readonly<Record<RoomCommand['type'], RoomCommandInfo>> = COMMANDS;

/** `undefined` for a type that is no command, as in a log that a later release wrote. */
export function commandOf(type: CommandType): Command | undefined {
  return Object.hasOwn(COMMANDS, type) ? (COMMANDS[type] as Command) : undefined;
}

function unless(isAllowed: boolean, reason: RoomReason): RoomReason | null {
  return isAllowed ? null : reason;
}

/** Whether everyone is in the same round. */
function isInStep(room: Room): boolean {
  return room.plan.pace !== 'own';
}

function isInStepAt(room: Room, phase: Room['phase']): boolean {
  return isInStep(room) && room.phase === phase;
}

/** Why the sender cannot act in the round that they name, if they cannot. */
function refusePlay(
  room: Room,
  event: RoomStamp & { round: number },
  { play }: RoomPlayer,
): RoomReason | null {
  if (room.phase !== 'playing' || play?.round !== event.round) return 'out-of-date';
  if (room.pausedAt !== null) return 'paused';
  return unless(!isTimeUp(room, event.at), 'time-up');
}

/** The seats whose names are in use. */
function namedSeats(room: Room): readonly RoomPlayer[] {
  return room.format > 1 ? membersOf(room) : room.players;
}

function seatWithId(room: Room, player: number): RoomPlayer | undefined {
  return namedSeats(room).find(({ id }) => id === player);
}

function removedWithId(room: Room, player: number): RoomGonePlayer | undefined {
  return room.gone.find(({ id, isRemoved }) => id === player && isRemoved);
}

function refuseIfEmpty(room: Room): RoomReason | null {
  return unless(room.players.length > 0 || !isInStep(room), 'no-players');
}

function refuseIfAbsent(room: Room, player: number): RoomReason | null {
  return unless(
    room.players.some(({ id }) => id === player),
    'no-such-player',
  );
}
