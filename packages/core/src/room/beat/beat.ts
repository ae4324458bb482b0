// The beat: the board shows something, everyone answers in secret, and all outcomes are shown at
// once. The times here are part of the rules, since a log's timeouts are checked against them.
import { gameOf, roundOf } from '../play.ts';
import { keepResults } from '../results.ts';
import { seatsOf, withSeats } from '../seats.ts';
import { addRound, hasPlayedRound } from '../standings.ts';
import type { Room, RoomKeptResult, RoomPlayer, RoomScore, RoomScoredPlay } from '../types.ts';
import { isClosed, type BeatGame, type Scene } from './game.ts';
import { withTeamsFilled } from './teams.ts';
import type { Beat, BeatPlay } from './types.ts';

/** A game's first intro is longer, so that players can read how it scores. */
const FIRST_INTRO_MS = 9000;
const INTRO_MS = 4000;
const OUTCOME_MS = 4000;
const REVEAL_MS = 12_000;
/** How much longer a beat waits for someone who is still typing. */
const OVERTIME_MS = 10_000;
/** The least that a beat waits for a player who missed the beat before. */
const IDLE_MS = 6000;
/** A player who has missed this many beats running is not waited for at all. */
const GONE_AFTER = 2;

export const beatOf = (room: Room): Beat => room.shared.beat as Beat;

export const beatGameOf = (room: Room): BeatGame => gameOf(room, room.round).beats as BeatGame;

export function sceneOf(room: Room): Scene {
  const { deal, meaning, seed = '' } = roundOf(room, room.round);
  const { number, step, board } = beatOf(room);
  return { deal, meaning, seed, number, step, board };
}

function withBeat(room: Room, changes: Partial<Beat>): Room {
  return { ...room, shared: { ...room.shared, beat: { ...beatOf(room), ...changes } } };
}

function beginStep(room: Room, at: number, changes: Partial<Beat>): Room {
  const begun = withBeat(room, { overtime: false, ...changes });
  return { ...begun, startedAt: at, pausedAt: room.pausedAt === null ? null : at };
}

function withPlays(room: Room, changesOf: (play: BeatPlay) => Partial<BeatPlay>): Room {
  return withSeats(room, ({ beatPlay: play }) =>
    play ? { beatPlay: { ...play, ...changesOf(play) } } : undefined,
  );
}

function scoreOf(room: Room, state: object): RoomScore {
  return { ...beatGameOf(room).score(roundOf(room, room.round).deal, state), progress: 1 };
}

/** Whether a player could answer, and has not. */
export const isPending = ({ beatPlay: play }: RoomPlayer): boolean =>
  play !== null && play.may.length > 0 && play.answer === null;

/** Whether the beat waits its full time for a player. One who joined during it must begin typing. */
export function isAwaited(room: Room, player: RoomPlayer): boolean {
  if (!isPending(player)) return false;
  const { number, overtime } = beatOf(room);
  const { isTyping, cameIn } = player.beatPlay as BeatPlay;
  return isTyping || (!overtime && player.missed === 0 && cameIn !== number);
}

const hasTypist = (room: Room): boolean =>
  room.players.some((player) => isPending(player) && player.beatPlay?.isTyping);

/** Whether an answer is too late, though the timeout may not be in the log yet. */
export function isTooLate(room: Room, at: number): boolean {
  const { ms, overtime } = beatOf(room);
  return at >= room.startedAt + ms && (overtime || !hasTypist(room));
}

const answerMsOf = (room: Room): number =>
  room.plan.limitMs ?? beatGameOf(room).answerMs(sceneOf(room));

/** Deals in the players who are not yet in this round, such as those who have just joined. */
function admit(room: Room): Room {
  if (room.phase !== 'playing' || room.players.every(({ beatPlay }) => beatPlay)) return room;
  const [game, scene] = [beatGameOf(room), sceneOf(room)];
  const state = game.begin(scene.deal, scene.number - Number(!isClosed(scene)));
  const beatPlay = {
    state,
    score: scoreOf(room, state),
    mark: null,
    cameIn: scene.step === 'intro' ? 0 : scene.number,
    hasAnswered: false,
    may: scene.step === 'answer' ? game.may(scene, state) : [],
    answer: null,
    isTyping: false,
  };
  return {
    ...room,
    players: room.players.map((player) => (player.beatPlay ? player : { ...player, beatPlay })),
  };
}

export function openRound(room: Room, round: number, at: number): Room {
  const { game, deal, seed = '' } = roundOf(room, round);
  const isFirst = !room.rounds.slice(room.first, round).some((earlier) => earlier.game === game);
  const cleared = withSeats({ ...room, round }, () => ({ beatPlay: null, roundPlace: null }));
  const beat: Beat = {
    number: 1,
    step: 'intro',
    ms: isFirst ? FIRST_INTRO_MS : INTRO_MS,
    overtime: false,
    board: beatGameOf(cleared).openBoard(deal, seed),
    guesses: [],
  };
  return admit({
    ...cleared,
    phase: 'playing',
    startedAt: at,
    pausedAt: null,
    shared: { ...room.shared, beat },
  });
}

function openBeat(room: Room, number: number, at: number): Room {
  const next = withPlays(withBeat(room, { number }), () => ({ answer: null, isTyping: false }));
  const ms = beatGameOf(next).watchMs?.(sceneOf(next));
  return ms ? beginStep(next, at, { step: 'watch', ms }) : openAnswers(next, at);
}

function openAnswers(room: Room, at: number): Room {
  const open = beginStep(room, at, { step: 'answer', ms: answerMsOf(room) });
  const [game, scene] = [beatGameOf(open), sceneOf(open)];
  return settle(
    withPlays(open, ({ state }) => ({ may: game.may(scene, state) })),
    at,
  );
}

/** Judges every answer at once. A beat that the host cut short makes nobody idle. */
function closeBeat(room: Room, at: number, isCut = false): Room {
  const [game, scene] = [beatGameOf(room), sceneOf(room)];
  const guesses = [...beatOf(room).guesses];
  const judged = withSeats(room, (seat) => {
    const { id, hand, missed, beatPlay: play } = seat;
    if (!play) return undefined;
    const { state, mark, wrongGuess } = game.judge(scene, play.state, play.answer, hand);
    if (wrongGuess) guesses.push({ ...wrongGuess, player: id, beat: scene.number });
    const isExcused = isCut || play.isTyping || play.cameIn === scene.number;
    return {
      missed: missed + Number(isPending(seat) && !isExcused),
      beatPlay: { ...play, state, mark, score: scoreOf(room, state), may: [] },
    };
  });
  const answers = seatsOf(judged).flatMap(({ beatPlay: play }) =>
    play?.answer ? [{ answer: play.answer, mark: play.mark }] : [],
  );
  const board = game.turnBoard?.(scene, answers) ?? scene.board;
  return beginStep(judged, at, { step: 'outcome', ms: OUTCOME_MS, board, guesses });
}

/** How long the step lasts as things stand: less if only those who are idle have yet to answer. */
function waitOf(room: Room): number {
  const { overtime, ms } = beatOf(room);
  const pending = room.players.filter(isPending);
  const isAnyAwaited = pending.some((player) => isAwaited(room, player));
  if (overtime) return isAnyAwaited ? ms : 0;
  const isAnyThrough = room.players.some((player) => !isPending(player) && player.missed === 0);
  if (isAnyAwaited || (pending.length > 0 && !isAnyThrough)) return answerMsOf(room);
  return pending.some(({ missed }) => missed === 1) ? Math.min(IDLE_MS, answerMsOf(room)) : 0;
}

/** What follows from an answer, or from someone coming or going: the beat may have no one left to wait for. */
export function settle(before: Room, at: number): Room {
  const room = admit(withTeamsFilled(before));
  if (room.shared.beat?.step !== 'answer' || room.pausedAt !== null) return room;
  const ms = waitOf(room);
  const settled = ms === beatOf(room).ms ? room : withBeat(room, { ms });
  return isTooLate(settled, at) ? closeBeat(room, at) : settled;
}

/** How the round stands for someone who has taken part. It is `'playing'` until they have no beat left. */
export function scoredPlayOf(
  room: Room,
  { beatPlay: play, hand }: RoomPlayer,
): RoomScoredPlay | undefined {
  if (!play?.hasAnswered) return undefined;
  const scene = sceneOf(room);
  const lastClosed = { ...scene, number: scene.number - Number(!isClosed(scene)) };
  const isOver = beatGameOf(room).isOver(lastClosed, [play.state]);
  const score: RoomScore = isOver ? play.score : { ...play.score, status: 'playing' };
  return { round: room.round, score, helped: hand };
}

function resultOf(room: Room, seat: RoomPlayer): RoomKeptResult['play'] | undefined {
  const { round } = room;
  const { beatPlay: play, hand } = seat;
  const own =
    play?.hasAnswered && beatGameOf(room).playthrough?.(roundOf(room, round).deal, play.state);
  if (!own) return scoredPlayOf(room, seat);
  const { deal, state, actions } = own;
  return {
    round,
    state,
    actions,
    hintedAt: hand ? 0 : null,
    ms: 0,
    onOneBoard: { deal, points: play.score.points },
  };
}

/** Ends the round where it stands. Answers that are locked count. */
export function closeRound(before: Room, at: number): Room {
  const room = beatOf(before).step === 'answer' ? closeBeat(before, at, true) : before;
  const game = beatGameOf(room);
  const ranked = addRound(
    withSeats(room, ({ place }) => ({ placeBefore: place })),
    at,
  );
  const recorded = withSeats(ranked, (seat) => {
    const { beatPlay: play, place } = seat;
    if (!play || !place || !hasPlayedRound(seat)) return undefined;
    const record = {
      round: room.round,
      points: play.score.points,
      place,
      isWhole: play.cameIn === 0,
      feats: game.feats(play.state),
    };
    return { records: [...seat.records, record] };
  });
  return beginStep(
    keepResults(recorded, at, (seat) => resultOf(room, seat)),
    at,
    { step: 'reveal', ms: REVEAL_MS },
  );
}

/** Those who have dropped out do not keep a round going, unless everyone has. */
function isRoundOver(room: Room): boolean {
  const active = room.players.filter(({ missed }) => missed < GONE_AFTER);
  const states = (active.length > 0 ? active : room.players).map(
    ({ beatPlay }) => (beatPlay as BeatPlay).state,
  );
  return beatGameOf(room).isOver(sceneOf(room), states);
}

/** Ends the present step of a round, as its time is up or, if `isCut`, as the host asked. */
export function endStep(room: Room, at: number, isCut: boolean): Room {
  const { step, number, overtime } = beatOf(room);
  if (step === 'intro') return openBeat(room, 1, at);
  if (step === 'watch') return openAnswers(room, at);
  if (step === 'outcome')
    return isRoundOver(room) ? closeRound(room, at) : openBeat(room, number + 1, at);
  if (isCut || overtime || !hasTypist(room)) return closeBeat(room, at, isCut);
  return beginStep(room, at, { overtime: true, ms: OVERTIME_MS });
}
