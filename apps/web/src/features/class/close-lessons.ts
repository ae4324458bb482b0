// The server keeps a lesson's room as long as it keeps a class, so that the pupils' work outlasts a
// school holiday. The teacher's device deletes the room once that work is safely stored.
import { now } from '../../platform/clock.ts';
import { assignments, classes, classIdOf, lessons, type LessonRecord } from './records.ts';
import { syncClass } from './teacher-log.ts';

/** Pupils can play on for as long as an ordinary room would last. */
const OPEN_MS = 14 * 24 * 3_600_000;

async function closeIfDue({ id, assignment, code, token, openedAt }: LessonRecord): Promise<void> {
  const classId = classIdOf(assignment);
  const found = [await classes.find(classId), await assignments.find(assignment)];
  const isWanted = !found.includes('deleted');
  if (isWanted && now() - openedAt < OPEN_MS) return;
  const { closeRoom } = await import('../rooms/close-room.ts');
  const outcome = await closeRoom(code, token, isWanted);
  if (outcome === 'open') return;
  // A server that lacks the class as well may yet be restored from a backup, with the room.
  if (outcome === 'missing' && isWanted && (await syncClass(classId))) return;
  await lessons.remove(id);
}

/** Closes the rooms of lessons that are long over, or whose work was deleted. One that fails is tried again next time. */
export async function closeLessons(): Promise<void> {
  for (const lesson of await lessons.read()) await closeIfDue(lesson).catch(console.warn);
}
