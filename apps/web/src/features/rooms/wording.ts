import { roomLimits, type RoomPlayerView, type RoomScore, type RoomView } from '@parlour/core/room';
import { sentences } from '@parlour/games/kit';
import { findGame } from '../../catalog/games.ts';
import { portalText } from '../../shell/text.ts';
import { traitsOf } from './games.ts';

const t = portalText('rooms');

const REASONS = {
  'no-room': 'whyNoRoom',
  deleted: 'whyDeleted',
  'name-empty': 'whyNameEmpty',
  'name-too-long': 'whyNameTooLong',
  'name-not-text': 'whyNameNotText',
  'name-taken': 'whyNameTaken',
  locked: 'whyLocked',
  full: 'whyFull',
  removed: 'whyRemoved',
  ended: 'whyEnded',
  'no-players': 'whyNoPlayers',
  'used-up': 'whyUsedUp',
  'too-many-moves': 'whyTooManyMoves',
  'too-large': 'whyTooLarge',
  'too-many-rooms': 'whyTooManyRooms',
  'share-full': 'whyShareFull',
  'too-many-tries': 'whyTooManyTries',
  'too-many-connections': 'whyTooManyConnections',
  'host-key': 'whyHostKey',
  'other-site': 'whyOtherSite',
  unreadable: 'whyUnreadable',
  outdated: 'whyOutdated',
  unavailable: 'whyUnavailable',
} as const;

/** A refusal in words; `undefined` for one that the screen explains by itself, such as a late tap. */
export function describeRefusal(reason: string | null): string | undefined {
  const key = REASONS[reason as keyof typeof REASONS] as
    (typeof REASONS)[keyof typeof REASONS] | undefined;
  return key && t(key, { players: roomLimits.players, characters: roomLimits.name });
}

const LOST_MOVES = {
  paused: 'lostToPause',
  'time-up': 'lostToTime',
  'out-of-date': 'lostToDelay',
} as const;

/** Why a move that its player made was not played. */
export function describeLostMove(reason: string): string | undefined {
  return reason in LOST_MOVES
    ? t(LOST_MOVES[reason as keyof typeof LOST_MOVES])
    : describeRefusal(reason);
}

/** What has happened between two views that the screen would not show by itself. */
export function describeChange(
  view: RoomView,
  before: RoomView,
  serverTime: number,
): string | undefined {
  const { you } = view;
  if (you && you.id === before.you?.id && you.name !== before.you.name)
    return t('renamed', { name: you.name });
  const hasEnded =
    view.pace === 'together' && before.phase === 'playing' && view.phase === 'reveal';
  const ranOut =
    serverTime >= (before.deadline ?? Infinity) && view.finishedCount < view.playerCount;
  return hasEnded && ranOut ? t('timeUp') : undefined;
}

export const gameName = (id: string): string => findGame(id)?.name ?? id;

export const roundName = ({ number, total }: RoomView): string => t('round', { number, total });

/** The game's own result, in a few words. */
export const describeScore = (game: string, score: RoomScore): string =>
  traitsOf(game).describeScore(score);

export function byPlace(
  players: readonly RoomPlayerView[],
  placeOf = (player: RoomPlayerView): number | null | undefined => player.place,
): RoomPlayerView[] {
  return players.filter(placeOf).sort((a, b) => (placeOf(a) ?? 0) - (placeOf(b) ?? 0));
}

export function describeWinners({ players }: RoomView): string {
  const winners = players.filter(({ place, points }) => place === 1 && points > 0);
  if (winners.length === 0) return t('gameOver');
  const names = t.list(winners.map(({ name }) => name));
  return winners.length > 3 ? t('manyWin') : t('wins', { names, count: winners.length });
}

/** Who played the round best. A player is sent only the leaders of a large room, who may not include them. */
export function describeBest({ players, game, rankedCount }: RoomView): string {
  const best = players.filter(({ result }) => result?.place === 1 && result.points > 0);
  const [first] = best;
  if (!first || players.length < rankedCount) return t('roundOver');
  if (best.length === 1) return traitsOf(game).describeBest(first.name);
  const names = t.list(best.map(({ name }) => name));
  return t('shareRound', { names, count: best.length });
}

export function describeStanding({ you, rankedCount }: RoomView): string | undefined {
  return you?.place && you.points > 0
    ? t('standing', { place: you.place, count: rankedCount, points: you.points })
    : undefined;
}

export function describeReveal(view: RoomView): string {
  const { reveal, you, players } = view;
  const [leader] = byPlace(players).filter(({ points }) => points > 0);
  return sentences(
    reveal?.answer ? t('answerWas', { answer: reveal.answer }) : t('roundOver'),
    reveal?.meaning,
    you?.result && t('youEarned', { points: you.result.points }),
    describeStanding(view) ?? (leader && t('leads', { name: leader.name, points: leader.points })),
    !view.isHost && !view.shared?.auto && t('waitForHost'),
  );
}
