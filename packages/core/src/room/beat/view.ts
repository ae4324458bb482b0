import { memo } from '../memo.ts';
import { membersOf } from '../seats.ts';
import type { Room, RoomPlayer } from '../types.ts';
import type { RoomPlayerView } from '../view-types.ts';
import { awardsOf } from './awards.ts';
import { beatGameOf, beatOf, isAwaited, isPending, sceneOf } from './beat.ts';
import { isClosed } from './game.ts';
import { teamViews } from './teams.ts';
import type { BeatPlay, RoomShared } from './types.ts';
import type {
  BeatBoard,
  BeatGuess,
  BeatMark,
  BeatRow,
  BeatView,
  BeatYou,
  SharedView,
} from './view-types.ts';

/** These keep a player's view from growing with the room. */
const MAX_GUESSES = 6;
const MAX_NAMES = 4;

type Playing = RoomPlayer & { readonly beatPlay: BeatPlay };

const isPlaying = (seat: RoomPlayer): seat is Playing =>
  seat.beatPlay !== null && !('hasLeft' in seat);

function statusOf(room: Room, player: Playing): BeatRow['status'] {
  const { answer } = player.beatPlay;
  if (answer) return 'locked';
  if (beatOf(room).step === 'answer' && !isPending(player)) return 'done';
  if (player.missed > 0) return 'idle';
  return isClosed(beatOf(room)) ? 'done' : 'thinking';
}

function markOf(room: Room, { beatPlay: { mark, may, state } }: Playing): BeatMark | null {
  const isDone = beatOf(room).step === 'answer' && may.length === 0;
  return (isDone ? beatGameOf(room).doneMark?.(state) : undefined) ?? mark;
}

function rowOf(room: Room, player: Playing): BeatRow {
  const game = beatGameOf(room);
  const { id, name, team, beatPlay } = player;
  const { score, state } = beatPlay;
  const mark = markOf(room, player);
  return {
    id,
    name,
    team,
    status: statusOf(room, player),
    mark: mark && (game.publicMark?.(mark, room.shared.wrongGuesses === 'named') ?? mark),
    points: game.hidesPoints && room.phase === 'playing' ? null : score.points,
    ...game.row?.(state),
  };
}

function youOf(room: Room, player: Playing): BeatYou {
  const [game, scene] = [beatGameOf(room), sceneOf(room)];
  const { score, state, answer, may } = player.beatPlay;
  const hasHint = player.hand && (game.keepsHint ? scene.step !== 'intro' : may.length > 0);
  return {
    ...rowOf(room, player),
    mark: markOf(room, player),
    points: score.points,
    answer,
    idle: player.missed > 0,
    may: answer ? [] : may,
    sums: player.hand || room.plan.ownSums !== true,
    hint: (hasHint ? game.hint?.(scene, state) : null) ?? null,
    ...game.own?.(scene, state),
  };
}

/** Every viewer has the same board, and it outlasts the answers of a beat. */
const boardOf = memo((_shared: RoomShared, room: Room): BeatBoard =>
  beatGameOf(room).view(sceneOf(room)),
);

const guessesOf = memo((room: Room): BeatGuess[] => {
  const { wrongGuesses } = room.shared;
  const beat = beatOf(room);
  const lastClosed = beat.number - Number(!isClosed(beat));
  const { showsSlips } = beatGameOf(room);
  const due = beat.guesses.filter(
    (guess) =>
      beat.step === 'reveal' ||
      (guess.beat === (showsSlips ? beat.number : lastClosed) && !guess.isHeld),
  );
  if (wrongGuesses === 'hidden' || due.length === 0) return [];
  const names = new Map(membersOf(room).map(({ id, name }) => [id, name]));
  const alike = new Map<string, { text: string; names: string[] }>();
  for (const { text, player } of due) {
    const name = names.get(player);
    const group = alike.get(text.toLowerCase()) ?? { text, names: [] };
    if (name !== undefined)
      alike.set(text.toLowerCase(), { ...group, names: [...group.names, name] });
  }
  const shownNames = wrongGuesses === 'named' && !showsSlips ? MAX_NAMES : 0;
  // Ties go by the text, since the order of the seats would tell whose each is.
  return [...alike.values()]
    .map(({ text, names: all }) => ({ text, count: all.length, names: all.slice(0, shownNames) }))
    .sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1))
    .slice(0, MAX_GUESSES);
});

const countsOf = memo((room: Room): Pick<BeatView, 'locked' | 'expected'> => {
  const locked = room.players.filter(({ beatPlay }) => beatPlay?.answer).length;
  return {
    locked,
    expected: locked + room.players.filter((player) => isAwaited(room, player)).length,
  };
});

function beatView(
  room: Room,
  shown: readonly RoomPlayer[],
  self: RoomPlayer | undefined,
): BeatView {
  const [game, scene] = [beatGameOf(room), sceneOf(room)];
  const { number, step, ms, overtime } = beatOf(room);
  return {
    number,
    total: game.total(scene),
    step,
    startedAt: room.startedAt,
    ms,
    overtime,
    worth: game.worth?.(scene) ?? null,
    board: boardOf(room.shared, room),
    ...countsOf(room),
    rows: shown.filter(isPlaying).map((player) => rowOf(room, player)),
    guesses: guessesOf(room),
    you: self && isPlaying(self) ? youOf(room, self) : null,
  };
}

/** `shown` are the players whose rows the viewer is sent. */
export function sharedView(
  room: Room,
  isHost: boolean,
  self: RoomPlayer | undefined,
  shown: readonly RoomPlayer[],
): SharedView {
  const { auto, wrongGuesses, beat } = room.shared;
  const isInside = isHost || self !== undefined;
  return {
    auto,
    wrongGuesses,
    maySteer: isHost || self?.steers === true,
    teams: isInside ? teamViews(room) : [],
    beat: beat && isInside ? beatView(room, shown, self) : null,
  };
}

/** What a player's line adds on one board. */
export function sharedPlayerView(room: Room, player: RoomPlayer): Partial<RoomPlayerView> {
  const { id, team, hand, steers, placeBefore } = player;
  const award = room.phase === 'ended' ? awardsOf(room).get(id) : null;
  return { team, hand, steers, placeBefore, award: award ?? null };
}
