import { roomLimits } from '@parlour/core/room';
import { drawId } from '../../features/class/card.ts';
import { change } from '../../features/class/changes.ts';
import {
  assignments,
  classIdOf,
  LESSON_MS,
  lessonReports,
  lessons,
  type AssignmentRecord,
} from '../../features/class/records.ts';
import { syncClass } from '../../features/class/teacher-log.ts';
import { requestRoomHere } from '../../features/rooms/seat.ts';
import { describeRefusal } from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { now } from '../../platform/clock.ts';
import { randomToken } from '../../platform/device.ts';
import { portalText } from '../../shell/text.ts';
import { readRoom, writeRoom } from '../../storage/room.ts';

const t = portalText('class');

/** Opens a room for an assignment, offers it to the pupils' cards, and goes to it; or says why it cannot. */
export async function openLesson({
  id,
  list,
  lesson,
}: AssignmentRecord): Promise<string | undefined> {
  // A second room would part the class, and send those who come back to the start.
  if (lesson && now() - lesson.openedAt < LESSON_MS && readRoom('host', lesson.code)?.isUnderWay) {
    location.assign(href(`host/?code=${lesson.code}`));
    return undefined;
  }

  const { name, game, language, entries, prompt, accents, mode } = list;
  const token = randomToken();
  const options = { language, prompt, accents, mode };
  const rounds = Math.min(entries.length, roomLimits.rounds);
  const parts = [{ game, rounds, options, entries, inOrder: true }];
  const plan = {
    pace: 'own',
    hints: true,
    title: name,
    limitMs: null,
    ownSums: false,
    lasting: true,
    parts,
  } as const;
  const opened = await requestRoomHere(token, plan);
  if (!('code' in opened)) return describeRefusal(opened.reason) ?? t('noRoom');

  const { code } = opened;
  writeRoom('host', code, { token, seenAt: now(), isUnderWay: true, counted: -1, isLesson: true });
  const openedAt = now();
  await lessons.save({ format: 1, id: drawId('l'), assignment: id, code, token, openedAt });
  await change(assignments, id, ({ reports }) => ({
    lesson: { code, openedAt },
    reports: [...reports, lessonReports(code)],
  }));
  await syncClass(classIdOf(id));
  location.assign(href(`host/?code=${code}`));
  return undefined;
}
