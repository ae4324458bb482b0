import { isClosed } from './beat/game.ts';
import { roomGame, type RoomGame } from './games.ts';
import { memo } from './memo.ts';
import type { Room, RoomPlay, RoomPlayer, RoomRound, RoomScore } from './types.ts';

const FULL_POINTS = 100;

export const roundOf = (room: Room, index: number): RoomRound => room.rounds[index] as RoomRound;

export const gameOf = (room: Room, index: number): RoomGame =>
  roomGame(roundOf(room, index).game, room.games);

export const playerOf = (room: Room, actor: string | null): RoomPlayer | undefined =>
  room.players.find((player) => player.actor === actor);

export const isFinished = (play: RoomPlay | null): boolean => play !== null && play.ms !== null;

export const isBegun = (play: RoomPlay | null): play is RoomPlay =>
  play !== null && (play.actions.length > 0 || play.hintedAt !== null);

/** When the round's time runs out by the server's clock, or on one board its step's; else `null`. */
export function roomDeadline({ plan, phase, startedAt, pausedAt, shared }: Room): number | null {
  if (pausedAt !== null) return null;
  if (shared.beat) return shared.auto || !isClosed(shared.beat) ? startedAt + shared.beat.ms : null;
  const isRunning = plan.pace === 'together' && phase === 'playing';
  return isRunning && plan.limitMs !== null ? startedAt + plan.limitMs : null;
}

export function isTimeUp(room: Room, at: number): boolean {
  return at >= (roomDeadline(room) ?? Infinity);
}

/** A game's view can be costly, so a score is worked out only when needed, and not at each move. */
export const scoreOf = memo((play: RoomPlay, room: Room): RoomScore => {
  const definition = gameOf(room, play.round);
  const view = definition.game.view(play.state);
  const { share, figure, progress } = definition.score(view);
  const points = Math.round((FULL_POINTS * share) / (play.hintedAt === null ? 1 : 2));
  return { status: view.status, points: play.onOneBoard?.points ?? points, figure, progress };
});

/** The score of a player who has a part in the round in hand. */
export function roundScoreOf({ play, beatPlay }: RoomPlayer, room: Room): RoomScore {
  return beatPlay?.score ?? scoreOf(play as RoomPlay, room);
}

export function isHelped(play: RoomPlay, room: Room): boolean {
  if (play.hintedAt !== null) return true;
  return room.format > 1 && gameOf(room, play.round).isHelped?.(play.state) === true;
}

export function beginPlay(room: Room, round: number): RoomPlay {
  const state = gameOf(room, round).game.start(roundOf(room, round).deal);
  return { round, state, actions: [], hintedAt: null, ms: null };
}
