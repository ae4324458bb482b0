import { scoredPlayOf } from './beat/beat.ts';
import { sharedPlayerView, sharedView } from './beat/view.ts';
import { roomGame } from './games.ts';
import { memo } from './memo.ts';
import {
  gameOf,
  isFinished,
  isHelped,
  playerOf,
  roomDeadline,
  roundOf,
  roundScoreOf,
  scoreOf,
} from './play.ts';
import { hasPlayedAll, membersOf, seatsOf } from './seats.ts';
import type { Room, RoomDueResult, RoomPlay, RoomPlayer, RoomScoredPlay } from './types.ts';
import type { RoomPlayerView, RoomPlayView, RoomReveal, RoomView } from './view-types.ts';

/** A player is sent no more rows than this, so that their view does not grow with the room. */
const ROWS = 10;

function progressOf(room: Room, player: RoomPlayer): number {
  const { play } = player;
  if (!play) return Number(hasPlayedAll(room, player));
  // A bar that stopped short would tell who has lost.
  const ofRound = isFinished(play) ? 1 : scoreOf(play, room).progress;
  return room.plan.pace === 'own' ? (play.round + ofRound) / room.rounds.length : ofRound;
}

function hasFinished(room: Room, player: RoomPlayer): boolean {
  const { play } = player;
  if (!play) return hasPlayedAll(room, player);
  return isFinished(play) && (room.plan.pace === 'together' || !room.rounds[play.round + 1]);
}

/**
 * Whether a player's moves between two states of a room show on the host's screen. Many do not, such
 * as a roll of the dice or a letter that misses.
 */
export function isMoveShown(before: Room, after: Room, actor: string | null): boolean {
  const [was, is] = [playerOf(before, actor), playerOf(after, actor)];
  if (!was || !is || before.resultCount !== after.resultCount) return true;
  return (
    hasFinished(before, was) !== hasFinished(after, is) ||
    progressOf(before, was) !== progressOf(after, is)
  );
}

function playerView(room: Room, player: RoomPlayer): RoomPlayerView {
  const { id, name, points, place, roundPlace, play } = player;
  const helped = play ? isHelped(play, room) : player.hand;
  return {
    id,
    name,
    points,
    place,
    progress: progressOf(room, player),
    finished: hasFinished(room, player),
    left: 'hasLeft' in player,
    result:
      roundPlace === null ? null : { place: roundPlace, helped, ...roundScoreOf(player, room) },
    ...(room.plan.pace === 'shared' && sharedPlayerView(room, player)),
  };
}

function hintCostOf(room: Room, play: RoomPlay): RoomPlayView['hintCost'] {
  const definition = gameOf(room, play.round);
  if (!room.plan.hints) return null;
  if (!definition.hint) return definition.hasHintMove ? 'word' : null;
  return play.hintedAt === null ? 'round' : 'paid';
}

function playView(room: Room, play: RoomPlay): RoomPlayView {
  const { round, state, actions, hintedAt } = play;
  const definition = gameOf(room, round);
  const othersPlay = room.plan.pace === 'together' && room.phase === 'playing';
  const isHeldBack = othersPlay && isFinished(play) && definition.text !== undefined;
  const isHinted = hintedAt !== null;
  const { meaning } = roundOf(room, round);
  return {
    view: isHeldBack ? null : definition.game.view(state),
    moves: actions.length,
    score: scoreOf(play, room),
    helped: isHelped(play, room),
    hintCost: hintCostOf(room, play),
    hint:
      (isHinted ? definition.hint?.(state, meaning, hintedAt === actions.length) : null) ?? null,
  };
}

function revealOf(room: Room, round: number): RoomReveal {
  const { game, text } = gameOf(room, round);
  const { deal, meaning } = roundOf(room, round);
  if (text) return { answer: text.answers(deal).join(', '), meaning, best: null };
  const best = membersOf(room).find(({ roundPlace }) => roundPlace === 1)?.play;
  return { answer: null, meaning, best: best ? game.view(best.state) : null };
}

const isRanked = ({ place }: RoomPlayer): boolean => place !== null;

/** Those present, and those who left with a place in the standings or, at their own pace, with work. */
const listed = memo((room: Room): readonly RoomPlayer[] => {
  const isListed = ({ isRemoved, place }: Room['gone'][number]): boolean =>
    !isRemoved && (place !== null || room.plan.pace === 'own');
  return [...room.players, ...room.gone.filter(isListed)].sort((a, b) => a.id - b.id);
});

const leaders = memo((room: Room): readonly RoomPlayer[] => {
  const all = listed(room);
  if (all.length <= ROWS) return all;
  const rank = ({ place }: RoomPlayer): number => place ?? all.length + 1;
  return [...all].sort((a, b) => rank(a) - rank(b)).slice(0, ROWS);
});

function playersShownTo(room: Room, self: RoomPlayer | undefined): readonly RoomPlayer[] {
  const isBusy = room.phase === 'playing' && !isFinished(self?.play ?? null);
  return !self || isBusy || room.plan.pace === 'own' ? [] : leaders(room);
}

const totalsOf = memo((rounds: Room['rounds'], first: number, room: Room): RoomView['totals'] => {
  const totals: Record<string, number> = {};
  for (const { game, deal } of rounds.slice(first)) {
    totals[game] =
      (totals[game] ?? 0) + (roomGame(game, room.games).text?.answers(deal).length ?? 1);
  }
  return totals;
});

function finishedPlayOf(room: Room, { play }: RoomPlayer): RoomScoredPlay | undefined {
  if (!play || !isFinished(play)) return undefined;
  return { round: play.round, score: scoreOf(play, room), helped: isHelped(play, room) };
}

function dueResultOf(room: Room, actor: string): RoomDueResult | null {
  if (room.plan.pace === 'own' || room.phase !== 'playing') return null;
  const playOf = room.plan.pace === 'shared' ? scoredPlayOf : finishedPlayOf;
  for (const seat of seatsOf(room)) {
    const play = seat.actor === actor && playOf(room, seat);
    if (!play) continue;
    const { round, score, helped } = play;
    const { game } = roundOf(room, round);
    return { player: seat.id, round, game, status: score.status, points: score.points, helped };
  }
  return null;
}

/** What an actor may see. Someone with no seat, who is not the host, sees no name and no round. */
export function roomView(room: Room, actor: string): RoomView {
  const { plan, first } = room;
  const self = playerOf(room, actor);
  const isHost = actor === room.host;
  const round = self?.play?.round ?? room.round;
  const totals = totalsOf(room.rounds, first, room);
  const isRevealed =
    plan.pace === 'own'
      ? isFinished(self?.play ?? null)
      : room.phase === 'reveal' && (isHost || self !== undefined);
  return {
    format: room.format,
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
    match: room.match,
    totals,
    game: roundOf(room, round).game,
    isHost,
    removed: !isHost && room.removed.includes(actor),
    playerCount: room.players.length,
    rankedCount:
      room.players.filter(isRanked).length +
      room.gone.filter((seat) => !seat.isRemoved && isRanked(seat)).length,
    finishedCount: room.players.filter((player) => hasFinished(room, player)).length,
    players: (isHost ? listed(room) : playersShownTo(room, self)).map((p) => playerView(room, p)),
    gone: (isHost ? room.gone : []).map(({ id, name, isRemoved }) => ({
      id,
      name,
      removed: isRemoved,
    })),
    reportSpoils:
      isHost &&
      plan.pace === 'own' &&
      room.phase === 'playing' &&
      Object.keys(totals).some((game) => roomGame(game, room.games).text),
    dueResult: dueResultOf(room, actor),
    you: self ? { play: self.play && playView(room, self.play), ...playerView(room, self) } : null,
    reveal: isRevealed ? revealOf(room, round) : null,
    ...(plan.pace === 'shared' && {
      shared: sharedView(room, isHost, self, isHost ? room.players : leaders(room)),
    }),
  };
}
