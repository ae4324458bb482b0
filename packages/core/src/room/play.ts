import { save } from '../save.ts';
import { roomGame, type RoomGame } from './games.ts';
import type { Room, RoomPlay, RoomPlayer, RoomResult, RoomRound, RoomScore } from './types.ts';

const FULL_POINTS = 100;

export const roundOf = (room: Room, index: number): RoomRound => room.rounds[index] as RoomRound;

export const gameOf = (room: Room, index: number): RoomGame => roomGame(roundOf(room, index).game);

export const playerOf = (room: Room, actor: string | null): RoomPlayer | undefined =>
  room.players.find((player) => player.actor === actor);

export const isFinished = (play: RoomPlay | null): boolean => play !== null && play.ms !== null;

/** When the round's time runs out by the server's clock, or `null` if no clock is running. */
export function roomDeadline({ plan, phase, startedAt, pausedAt }: Room): number | null {
  const isRunning = plan.pace === 'together' && phase === 'playing' && pausedAt === null;
  return isRunning && plan.limitMs !== null ? startedAt + plan.limitMs : null;
}

export function isTimeUp(room: Room, at: number): boolean {
  return at >= (roomDeadline(room) ?? Infinity);
}

export function scoreOf(definition: RoomGame, state: object, helped: boolean): RoomScore {
  const view = definition.game.view(state);
  const { share, figure, progress } = definition.score(view);
  const points = Math.round((FULL_POINTS * share) / (helped ? 2 : 1));
  return { status: view.status, points, figure, progress };
}

export function beginPlay(room: Room, round: number): RoomPlay {
  const definition = gameOf(room, round);
  const state = definition.game.start(roundOf(room, round).deal);
  const score = scoreOf(definition, state, false);
  return { round, state, actions: [], hintedAt: null, score, ms: null };
}

export function resultOf(room: Room, player: number, play: RoomPlay, at: number): RoomResult {
  const { round, state, actions, score, hintedAt } = play;
  const saved = save(gameOf(room, round).game, { deal: roundOf(room, round).deal, actions, state });
  return { ...score, player, round, helped: hintedAt !== null, at, save: saved };
}
