// The commands that only a room on one board takes. They join the table in ../commands.ts.
import { isIntegerIn, isOneOf, isRecord } from '../../parse.ts';
import { parseTiles } from '../../shut-the-box/parse.ts';
import { MAX_TILE } from '../../shut-the-box/tile-set.ts';
import { simonPads } from '../../simon/parse.ts';
import type { Command, RoomReason, RoomStamp } from '../commands.ts';
import { roomLimits } from '../limits.ts';
import { withSeat } from '../seats.ts';
import type { Room, RoomPlayer } from '../types.ts';
import { beatGameOf, beatOf, endStep, isPending, isTooLate, sceneOf, settle } from './beat.ts';
import { shareOut } from './teams.ts';
import type { BeatPlay, RoomShared } from './types.ts';
import type { BeatAction, BeatStep, WrongGuesses } from './view-types.ts';

/** What a person can ask of a room on one board. */
export type BeatCommand =
  /** Sealed until the beat closes, and final. `action` is a `BeatAction`. */
  | {
      readonly type: 'answer';
      readonly round: number;
      readonly beat: number;
      readonly action: unknown;
    }
  /** Asks the beat to wait a little longer, if its time runs out. */
  | { readonly type: 'typing'; readonly round: number; readonly beat: number }
  /** Asks to be waited for again, after missing a beat. */
  | { readonly type: 'here' }
  | {
      readonly type: 'skip';
      readonly round: number;
      readonly beat: number;
      readonly step: BeatStep;
    }
  | { readonly type: 'auto'; readonly on: boolean }
  | { readonly type: 'wrong-guesses'; readonly shown: WrongGuesses }
  | { readonly type: 'teams'; readonly count: number }
  | { readonly type: 'team'; readonly player: number; readonly team: number }
  | { readonly type: 'hand' | 'steer'; readonly player: number; readonly on: boolean };

/** Untrusted JSON to an answer with no stray fields, or `undefined`. */
export function parseBeatAction(raw: unknown): BeatAction | undefined {
  if (!isRecord(raw)) return undefined;
  const { type, index, letter, text, pads } = raw;
  if (type === 'cell' && isIntegerIn(index, 0, Infinity)) return { type, index };
  if (type === 'letter' && typeof letter === 'string') return { type, letter };
  if (type === 'guess' && typeof text === 'string') return { type, text };
  if (type === 'pads' && Array.isArray(pads) && pads.every((pad) => isOneOf(pad, simonPads)))
    return { type, pads };
  const tiles = type === 'shut' && parseTiles(raw.tiles, MAX_TILE);
  if (tiles) return { type: 'shut', tiles };
  return type === 'pass' ? { type } : undefined;
}

/** Why the sender cannot act in the beat that they name, if they cannot. */
function refuseBeat(
  room: Room,
  event: RoomStamp & { round: number; beat: number },
  sender: RoomPlayer,
): RoomReason | null {
  const { beat } = room.shared;
  if (!beat)
    return room.phase === 'ended' && room.plan.pace === 'shared' ? 'time-up' : 'out-of-date';
  const ahead =
    event.round - room.round || (beat.step === 'reveal' ? -1 : event.beat - beat.number);
  if (ahead < 0 || (ahead === 0 && beat.step === 'outcome')) return 'time-up';
  if (ahead > 0 || beat.step !== 'answer') return 'out-of-date';
  if (room.pausedAt !== null) return 'paused';
  if (!isPending(sender)) return sender.beatPlay?.answer ? 'already-answered' : 'nothing-to-answer';
  return isTooLate(room, event.at) ? 'time-up' : null;
}

/** Notes something that a player did, which also shows that they are there. */
function heardFrom(
  room: Room,
  { id, beatPlay }: RoomPlayer,
  at: number,
  changes: Partial<BeatPlay>,
): Room {
  return settle(
    withSeat(room, id, { missed: 0, beatPlay: beatPlay && { ...beatPlay, ...changes } }),
    at,
  );
}

const refuseUnless = (room: Room, isAllowed: boolean): RoomReason | null =>
  room.plan.pace === 'shared' && isAllowed ? null : 'not-now';

const refuseSeat = (room: Room, player: number): RoomReason | null =>
  refuseUnless(room, true) ??
  (room.players.some(({ id }) => id === player) ? null : 'no-such-player');

/** Teams cannot change at the podium, where their result is final. */
const refuseTeams = (room: Room, isValid: boolean): RoomReason | null =>
  refuseUnless(room, room.phase !== 'ended') ?? (isValid ? null : 'no-such-team');

const withSettings = (room: Room, changes: Partial<RoomShared>): Room => ({
  ...room,
  shared: { ...room.shared, ...changes },
});

export const BEAT_COMMANDS: { readonly [Type in BeatCommand['type']]: Command<Type> } = {
  answer: {
    by: 'player',
    fields: { round: 'round', beat: 'number', action: 'action' },
    refuse(room, event, sender) {
      const refusal = refuseBeat(room, event, sender);
      const action = parseBeatAction(event.action);
      if (refusal || !action) return refusal ?? 'malformed';
      const { state, may } = sender.beatPlay as BeatPlay;
      return (
        beatGameOf(room).refuse(sceneOf(room), state, action) ??
        (may.includes(action.type) ? null : 'malformed')
      );
    },
    apply: (room, { at, action }, sender) =>
      heardFrom(room, sender, at, { answer: parseBeatAction(action), hasAnswered: true }),
  },

  typing: {
    by: 'player',
    fields: { round: 'round', beat: 'number' },
    refuse: (room, event, sender) =>
      refuseBeat(room, event, sender) ?? refuseUnless(room, !sender.beatPlay?.isTyping),
    apply: (room, { at }, sender) => heardFrom(room, sender, at, { isTyping: true }),
  },

  here: {
    by: 'player',
    fields: {},
    refuse: (room, _event, sender) => refuseUnless(room, sender.missed > 0),
    apply: (room, { at }, sender) => heardFrom(room, sender, at, {}),
  },

  skip: {
    by: 'host',
    isSteering: true,
    fields: { round: 'round', beat: 'number', step: 'text' },
    refuse(room, { round, beat, step }) {
      const isNow = room.plan.pace === 'shared' && room.phase === 'playing' && round === room.round;
      return isNow && beat === beatOf(room).number && step === beatOf(room).step
        ? null
        : 'out-of-date';
    },
    apply: (room, { at }) => endStep({ ...room, pausedAt: null }, at, true),
  },

  auto: {
    by: 'host',
    isSteering: true,
    fields: { on: 'boolean' },
    refuse: (room, { on }) => refuseUnless(room, on !== room.shared.auto),
    apply: (room, { on }) => withSettings(room, { auto: on }),
  },

  'wrong-guesses': {
    by: 'host',
    isSteering: true,
    fields: { shown: 'text' },
    refuse: (room, { shown }) =>
      refuseUnless(room, isOneOf(shown, ['named', 'nameless', 'hidden'])),
    apply: (room, { shown }) => withSettings(room, { wrongGuesses: shown }),
  },

  teams: {
    by: 'host',
    fields: { count: 'number' },
    refuse: (room, { count }) =>
      refuseTeams(room, count === 0 || isIntegerIn(count, 2, roomLimits.teams)),
    apply: (room, { count }) => shareOut(room, count),
  },

  team: {
    by: 'host',
    fields: { player: 'player', team: 'number' },
    updatesEveryone: true,
    refuse: (room, { player, team }) =>
      refuseSeat(room, player) ?? refuseTeams(room, isIntegerIn(team, 1, room.shared.teams)),
    apply: (room, { player, team }) => withSeat(room, player, { team }),
  },

  hand: {
    by: 'host',
    fields: { player: 'player', on: 'boolean' },
    updatesEveryone: true,
    refuse: (room, { player }) => refuseSeat(room, player),
    apply: (room, { player, on }) => withSeat(room, player, { hand: on }),
  },

  steer: {
    by: 'host',
    fields: { player: 'player', on: 'boolean' },
    updatesEveryone: true,
    refuse: (room, { player }) => refuseSeat(room, player),
    apply: (room, { player, on }) => withSeat(room, player, { steers: on }),
  },
};
