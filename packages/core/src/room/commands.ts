// Everything that a person can ask of a room. A new command is a member of `RoomCommand` and an
// entry in `COMMANDS`. The server builds its schema from that entry.
import { tidy } from '../letters.ts';
import { isSameName, nameProblem, roomLimits, type NameProblem } from './limits.ts';
import {
  beginPlay,
  gameOf,
  isFinished,
  isTimeUp,
  playerOf,
  resultOf,
  roundOf,
  scoreOf,
} from './play.ts';
import { rerank, reveal } from './standings.ts';
import type { Room, RoomPlay, RoomPlayer, RoomRound } from './types.ts';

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
  | { readonly type: 'remove'; readonly player: number }
  | { readonly type: 'lock' | 'pause'; readonly on: boolean };

/** Who did something, and when by the server's clock. */
export interface RoomStamp {
  /** Stands for a person's token, and is in no view. `null` is the server itself. */
  readonly actor: string | null;
  readonly at: number;
}

/** An entry of a log after its first: a command, with the rounds dealt for `again`, or a timeout. */
export type RoomEvent = RoomStamp &
  ((RoomCommand & { readonly rounds?: readonly RoomRound[] }) | { readonly type: 'timeout' });

/** Why a room refused an event. A move may also be refused for one of its game's reasons. */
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
  | 'used-up';

/** What a command's field holds. A game checks its own `action`. */
export type RoomField = 'text' | 'boolean' | 'round' | 'move-index' | 'player' | 'action';

/** What a server needs to know of a command. */
export interface RoomCommandInfo {
  /** Who may send it. A player is anyone with a seat, which the host may also have. */
  readonly by: 'anyone' | 'player' | 'host';
  /** Its fields besides `type`. */
  readonly fields: Readonly<Record<string, RoomField>>;
  /** Every screen is updated at once, even if the phase and the round stay as they were. */
  readonly updatesEveryone?: boolean;
}

type CommandType = RoomCommand['type'];
type EventOf<Type extends CommandType> = RoomEvent & { readonly type: Type };

interface Command<Type extends CommandType = CommandType> extends RoomCommandInfo {
  readonly fields: Record<Exclude<keyof (RoomCommand & { type: Type }), 'type'>, RoomField>;
  /** `null` accepts it. The sender has already been checked against `by`. */
  refuse(room: Room, event: EventOf<Type>): (Type extends 'move' ? string : RoomReason) | null;
  /** Called only for an event that was accepted. */
  apply(room: Room, event: EventOf<Type>): Room;
}

const UNRANKED = { points: 0, ms: 0, place: null, roundPlace: null };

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
      if (room.phase === 'ended' && !isTogether(room)) return 'ended';
      return room.players.length < roomLimits.players ? refuseName(room, name) : 'full';
    },
    apply(room, { actor, name, at }) {
      // A device forgets its token when its player leaves, so often only the name shows who is back.
      const earlier = room.left.find((gone) => gone.actor === actor || isSameName(gone.name, name));
      const left = room.left.filter((gone) => gone !== earlier);
      const play = room.phase === 'playing' ? (earlier?.play ?? beginPlay(room, room.round)) : null;
      const id = room.joined + 1;
      const player = { ...UNRANKED, id, actor: actor as string, name: tidy(name), play };
      return revealIfAllDone({ ...room, players: [...room.players, player], left, joined: id }, at);
    },
  },

  leave: {
    by: 'player',
    fields: {},
    // At their own pace, a pupil who left would take their work out of the class report.
    refuse: (room) => unless(isTogether(room) || room.phase === 'lobby', 'not-now'),
    apply(room, event) {
      const player = senderOf(room, event);
      const left = [...room.left, player].slice(-roomLimits.players);
      return removePlayer({ ...room, left }, player, event.at);
    },
  },

  move: {
    by: 'player',
    fields: { round: 'round', index: 'move-index', action: 'action' },
    refuse(room, event) {
      const refusal = refusePlay(room, event);
      if (refusal) return refusal;
      const play = playOf(room, event);
      if (event.index !== play.actions.length) return 'out-of-date';
      if (event.index >= roomLimits.moves) return 'too-many-moves';
      const action = event.action as { type: string };
      return (
        gameOf(room, play.round).game.refusal(play.state, action) ??
        // In Spell it, a hint is one of the game's own moves.
        unless(action.type !== 'hint' || room.plan.hints, 'no-hints')
      );
    },
    apply(room, event) {
      const { at } = event;
      const player = senderOf(room, event);
      const before = playOf(room, event);
      const definition = gameOf(room, before.round);
      const action = definition.game.parseAction(event.action) as { type: string };
      const state = definition.game.reduce(before.state, action);
      const score = scoreOf(definition, state, before.hintedAt !== null);
      const ms = score.status === 'playing' ? null : at - room.startedAt;
      const play = { ...before, state, actions: [...before.actions, action], score, ms };
      const moved = withPlayer(room, player.id, { play });
      if (isTogether(room)) return revealIfAllDone(moved, at);
      // At their own pace, a result is kept when a round ends, or after each move if it has many words.
      if (ms === null && !definition.entriesPerRound) return moved;
      const results = [...room.results, resultOf(room, player.id, play, at)];
      const points = player.points + (ms === null ? 0 : score.points);
      return withPlayer({ ...moved, results }, player.id, { points });
    },
  },

  hint: {
    by: 'player',
    fields: { round: 'round' },
    refuse(room, event) {
      const refusal = refusePlay(room, event);
      if (refusal) return refusal;
      if (!room.plan.hints) return 'no-hints';
      const play = playOf(room, event);
      if (isFinished(play) || play.hintedAt === play.actions.length) return 'not-now';
      const { meaning } = roundOf(room, play.round);
      return unless(gameOf(room, play.round).hint?.(play.state, meaning, true) !== null, 'no-hint');
    },
    apply(room, event) {
      const before = playOf(room, event);
      const score = scoreOf(gameOf(room, before.round), before.state, true);
      const play = { ...before, hintedAt: before.actions.length, score };
      return withPlayer(room, senderOf(room, event).id, { play });
    },
  },

  continue: {
    by: 'player',
    fields: { round: 'round' },
    refuse: (room, event) =>
      refusePlay(room, event) ??
      unless(!isTogether(room) && isFinished(playOf(room, event)), 'not-now'),
    apply(room, event) {
      const next = event.round + 1;
      const play = room.rounds[next] ? beginPlay(room, next) : null;
      return withPlayer(room, senderOf(room, event).id, { play });
    },
  },

  start: {
    by: 'host',
    fields: {},
    refuse: (room) => (room.phase === 'lobby' ? refuseIfEmpty(room) : 'not-now'),
    apply: (room, { at }) => startRound(room, 0, at),
  },

  reveal: {
    by: 'host',
    fields: { round: 'round' },
    refuse: (room, { round }) =>
      unless(isTogetherIn(room, 'playing') && round === room.round, 'out-of-date'),
    apply: (room, { at }) => reveal(room, at),
  },

  next: {
    by: 'host',
    fields: { round: 'round' },
    refuse: (room, { round }) =>
      unless(isTogetherIn(room, 'reveal') && round === room.round, 'out-of-date'),
    apply: (room, { at }) =>
      room.rounds[room.round + 1] ? startRound(room, room.round + 1, at) : end(room, at),
  },

  end: {
    by: 'host',
    fields: {},
    refuse: (room) => unless(room.phase !== 'ended', 'not-now'),
    apply: (room, { at }) => end(room, at),
  },

  again: {
    by: 'host',
    fields: {},
    refuse(room, { rounds }) {
      if (!isTogetherIn(room, 'ended') || !rounds?.length) return 'not-now';
      if (room.rounds.length + rounds.length > roomLimits.roundsInAll) return 'used-up';
      return refuseIfEmpty(room);
    },
    apply(room, event) {
      const first = room.rounds.length;
      const rounds = room.rounds.concat(event.rounds as Room['rounds']);
      const players = room.players.map((player) => ({ ...player, ...UNRANKED }));
      return startRound({ ...room, rounds, first, players }, first, event.at);
    },
  },

  rename: {
    by: 'host',
    fields: { player: 'player', name: 'text' },
    updatesEveryone: true,
    refuse: (room, { player, name }) =>
      refuseIfAbsent(room, player) ?? refuseName(room, name, player),
    apply: (room, { player, name }) => withPlayer(room, player, { name: tidy(name) }),
  },

  remove: {
    by: 'host',
    fields: { player: 'player' },
    updatesEveryone: true,
    refuse: (room, { player }) => refuseIfAbsent(room, player),
    apply(room, { player, at }) {
      const gone = room.players.find(({ id }) => id === player) as RoomPlayer;
      return removePlayer({ ...room, removed: [...room.removed, gone.actor] }, gone, at);
    },
  },

  lock: {
    by: 'host',
    fields: { on: 'boolean' },
    refuse: (room, { on }) => unless(on !== room.locked, 'not-now'),
    apply: (room, { on }) => ({ ...room, locked: on }),
  },

  pause: {
    by: 'host',
    fields: { on: 'boolean' },
    refuse(room, { on, at }) {
      if (isTimeUp(room, at)) return 'time-up';
      return unless(room.phase === 'playing' && on === (room.pausedAt === null), 'not-now');
    },
    apply(room, { on, at }) {
      if (on) return { ...room, pausedAt: at };
      const startedAt = room.startedAt + at - (room.pausedAt as number);
      return { ...room, pausedAt: null, startedAt };
    },
  },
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

function isTogether(room: Room): boolean {
  return room.plan.pace === 'together';
}

function isTogetherIn(room: Room, phase: Room['phase']): boolean {
  return isTogether(room) && room.phase === phase;
}

function senderOf(room: Room, { actor }: RoomStamp): RoomPlayer {
  return playerOf(room, actor) as RoomPlayer;
}

function playOf(room: Room, event: RoomStamp): RoomPlay {
  return senderOf(room, event).play as RoomPlay;
}

/** Why the sender cannot act in the round that they name, if they cannot. */
function refusePlay(room: Room, event: RoomStamp & { round: number }): RoomReason | null {
  const { play } = senderOf(room, event);
  if (room.phase !== 'playing' || play?.round !== event.round) return 'out-of-date';
  if (room.pausedAt !== null) return 'paused';
  return unless(!isTimeUp(room, event.at), 'time-up');
}

function refuseName(room: Room, name: string, own?: number): RoomReason | null {
  const isTaken = (): boolean => room.players.some((p) => p.id !== own && isSameName(p.name, name));
  return nameProblem(name) ?? unless(!isTaken(), 'name-taken');
}

function refuseIfEmpty(room: Room): RoomReason | null {
  return unless(room.players.length > 0 || !isTogether(room), 'no-players');
}

function refuseIfAbsent(room: Room, player: number): RoomReason | null {
  return unless(
    room.players.some(({ id }) => id === player),
    'no-such-player',
  );
}

function withPlayer(room: Room, id: number, changes: Partial<RoomPlayer>): Room {
  return { ...room, players: room.players.map((p) => (p.id === id ? { ...p, ...changes } : p)) };
}

function startRound(room: Room, round: number, at: number): Room {
  const play = beginPlay(room, round);
  const players = room.players.map((player) => ({ ...player, play, roundPlace: null }));
  return { ...room, phase: 'playing', round, startedAt: at, players, left: [] };
}

function revealIfAllDone(room: Room, at: number): Room {
  const isOpen = isTogetherIn(room, 'playing') && room.players.length > 0;
  return isOpen && room.players.every(({ play }) => isFinished(play)) ? reveal(room, at) : room;
}

function removePlayer(room: Room, gone: RoomPlayer, at: number): Room {
  const players = rerank(room.players.filter((player) => player !== gone));
  return revealIfAllDone({ ...room, players }, at);
}

function end(room: Room, at: number): Room {
  return {
    ...(isTogetherIn(room, 'playing') ? reveal(room, at) : room),
    phase: 'ended',
    pausedAt: null,
  };
}
