import { gameOf, isFinished, playerOf, roomDeadline, roundOf } from './play.ts';
import type { Room, RoomPlay, RoomPlayer, RoomResult } from './types.ts';
import type { RoomPlayerView, RoomPlayView, RoomReveal, RoomView } from './view-types.ts';

/** A player is sent no more rows than this, so that their view does not grow with the room. */
const ROWS = 10;

/** At their own pace, a player with no current round has played them all. */
const hasPlayedAll = (room: Room, { play }: RoomPlayer): boolean =>
  room.plan.pace === 'own' && play === null && room.results.length > 0;

function progressOf(room: Room, player: RoomPlayer): number {
  const { play } = player;
  if (!play) return Number(hasPlayedAll(room, player));
  // A bar that stopped short would tell who has lost.
  const ofRound = isFinished(play) ? 1 : play.score.progress;
  return room.plan.pace === 'own' ? (play.round + ofRound) / room.rounds.length : ofRound;
}

function hasFinished(room: Room, player: RoomPlayer): boolean {
  const { play } = player;
  if (!play) return hasPlayedAll(room, player);
  return isFinished(play) && (room.plan.pace === 'together' || !room.rounds[play.round + 1]);
}

function playerView(room: Room, player: RoomPlayer): RoomPlayerView {
  const { id, name, points, place, roundPlace } = player;
  const play = player.play as RoomPlay;
  const result =
    roundPlace === null
      ? null
      : { ...play.score, place: roundPlace, helped: play.hintedAt !== null };
  const progress = progressOf(room, player);
  return { id, name, points, place, progress, finished: hasFinished(room, player), result };
}

function playView(room: Room, play: RoomPlay): RoomPlayView {
  const { round, state, actions, score, hintedAt } = play;
  const definition = gameOf(room, round);
  const othersPlay = room.plan.pace === 'together' && room.phase === 'playing';
  const isHeldBack = othersPlay && isFinished(play) && definition.text !== undefined;
  const helped = hintedAt !== null;
  const { meaning } = roundOf(room, round);
  return {
    view: isHeldBack ? null : definition.game.view(state),
    moves: actions.length,
    score,
    helped,
    hint: (helped ? definition.hint?.(state, meaning, hintedAt === actions.length) : null) ?? null,
  };
}

function revealOf(room: Room, round: number): RoomReveal {
  const { game, text } = gameOf(room, round);
  const { deal, meaning } = roundOf(room, round);
  if (text) return { answer: text.answers(deal).join(', '), meaning, best: null };
  const best = room.players.find(({ roundPlace }) => roundPlace === 1)?.play;
  return { answer: null, meaning, best: best ? game.view(best.state) : null };
}

function playersShownTo(room: Room, self: RoomPlayer | undefined): readonly RoomPlayer[] {
  const isBusy = room.phase === 'playing' && !isFinished(self?.play ?? null);
  if (!self || isBusy || room.plan.pace === 'own') return [];
  if (room.players.length <= ROWS) return room.players;
  const rank = ({ place }: RoomPlayer): number => place ?? room.players.length;
  return [...room.players].sort((a, b) => rank(a) - rank(b)).slice(0, ROWS);
}

/** What an actor may see. Someone with no seat, who is not the host, sees no name and no round. */
export function roomView(room: Room, actor: string): RoomView {
  const { plan, first } = room;
  const self = playerOf(room, actor);
  const isHost = actor === room.host;
  const round = self?.play?.round ?? room.round;
  const isRevealed =
    plan.pace === 'own'
      ? isFinished(self?.play ?? null)
      : room.phase === 'reveal' && (isHost || self !== undefined);
  return {
    version: room.version,
    openedAt: room.openedAt,
    title: plan.title,
    pace: plan.pace,
    phase: self && !isHost && hasPlayedAll(room, self) ? 'ended' : room.phase,
    locked: room.locked,
    paused: room.pausedAt !== null,
    hints: plan.hints,
    ownSums: plan.ownSums === true,
    limitMs: plan.limitMs,
    deadline: roomDeadline(room),
    round,
    number: round - first + 1,
    total: room.rounds.length - first,
    game: roundOf(room, round).game,
    isHost,
    removed: !isHost && room.removed.includes(actor),
    playerCount: room.players.length,
    finishedCount: room.players.filter((player) => hasFinished(room, player)).length,
    players: (isHost ? room.players : playersShownTo(room, self)).map((p) => playerView(room, p)),
    you: self ? { ...playerView(room, self), play: self.play && playView(room, self.play) } : null,
    reveal: isRevealed ? revealOf(room, round) : null,
  };
}

/**
 * The results from position `from` on that an actor may see: everyone's for the host, which make the
 * class report, and their own for a player. A later result of a player's round replaces an earlier one.
 */
export function roomResults(room: Room, actor: string, from = 0): RoomResult[] {
  const own = playerOf(room, actor)?.id;
  // The save of a round that is half spelt holds the words to come.
  const isOwn = ({ player, status }: RoomResult): boolean =>
    player === own && (status !== 'playing' || room.plan.pace === 'together');
  const seen = room.results.slice(from).filter((result) => actor === room.host || isOwn(result));
  return [...new Map(seen.map((result) => [`${result.round} ${result.player}`, result])).values()];
}
