import { draw } from '@parlour/core';
import {
  isFinished,
  markRound,
  sumMarks,
  type ClassCommand,
  type ClassGame,
  type Marks,
} from '@parlour/core/class';
import { nameProblem } from '@parlour/core/room';
import { accessOf } from '../../features/class/pupil-log.ts';
import { askLog } from '../../features/logs/site.ts';
import { connectHere } from '../../features/rooms/seat.ts';
import { describeRefusal } from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { now } from '../../platform/clock.ts';
import { portalText } from '../../shell/text.ts';
import { readRoom, writeRoom } from '../../storage/room.ts';
import { signOutIfShared, type Session } from './session.ts';

const t = portalText('pages/pupil');

const TIMEOUT_MS = 15_000;

/** The token comes from the card, so that it leads to the same seat from any device. */
function seatToken(room: string, pupil: string, secret: string): string {
  const digits = (n: number): string =>
    draw(`${room} ${pupil} ${secret}`, n, 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  return [0, 1, 2, 3].map(digits).join('');
}

/** Asks a lesson's room how a pupil did; `undefined` if they have not finished, or it does not say. */
export function marksInLesson(
  { card, view: { pupil } }: Session,
  room: string,
  game: ClassGame,
): Promise<Marks | undefined> {
  const { subscribe, close } = connectHere(room, seatToken(room, pupil.id, card.secret));
  const timer = setTimeout(close, TIMEOUT_MS);
  return new Promise<Marks | undefined>((resolve) => {
    subscribe(({ view, results, status }) => {
      const marked = results.flatMap((result) => markRound(game, result) ?? []);
      const marks = view && sumMarks(marked, view.totals[game] ?? Infinity);
      if (marks && isFinished(marks)) resolve(marks);
      else if (status === 'closed') resolve(undefined);
    });
  }).finally(() => {
    clearTimeout(timer);
    close();
  });
}

/** Takes the pupil's seat in a lesson's room, tells the class which it is, and goes there; or says why it cannot. */
export async function joinLesson(
  { card, view: { pupil } }: Session,
  room: string,
): Promise<string | undefined> {
  const token = seatToken(room, pupil.id, card.secret);
  const { send, getState, close } = connectHere(room, token);
  const timer = setTimeout(close, TIMEOUT_MS);
  // With the number, no two names are alike, and so nobody is given the seat of a namesake who has left.
  const letters = Array.from(`${card.number} ${pupil.name}`);
  while (nameProblem(letters.join(''))) letters.pop();
  const refusal = await send({ type: 'join', name: letters.join('') });
  const seat = getState().view?.you?.id;
  clearTimeout(timer);
  close();
  if (seat === undefined) return describeRefusal(refusal) ?? t('noLesson');

  const command: ClassCommand = { type: 'seat', pupil: pupil.id, room, seat };
  // If this fails, the teacher is asked whose the work is.
  await askLog(accessOf(card), { commands: [{ id: 'seat', command }] });
  if (readRoom('player', room)?.token !== token)
    writeRoom('player', room, {
      token,
      seenAt: now(),
      isUnderWay: true,
      counted: -1,
      isLesson: true,
    });
  signOutIfShared();
  location.assign(href(`join/?code=${room}`));
  return undefined;
}
