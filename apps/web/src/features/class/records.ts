// What a teacher's device keeps of a class. Whatever two linked devices may change independently is
// an item of its own. Ids are paths: class, class/pupil, class/assignment, class/pupil/assignment/attempt.
import type { Attempt, Marks } from '@parlour/core/class';
import * as v from 'valibot';
import { createItems } from '../../storage/items.ts';
import type { SharedList } from '../lists/link.ts';
import { languageSchema, SHARED_GAMES } from '../lists/list.ts';

const date = v.pipe(v.string(), v.isoDate());
const item = { format: v.literal(1), id: v.string() };
const edited = { ...item, updatedAt: v.number() };

const classSchema = v.object({ ...edited, name: v.string(), isArchived: v.boolean() });

/** A class has one once it is on a server. `nextToken` is a token that the server may or may not have taken yet. */
const keySchema = v.object({
  ...item,
  code: v.string(),
  token: v.string(),
  nextToken: v.optional(v.string()),
  /** The latest first. A server that is restored from a backup may know only one of these. */
  formerTokens: v.optional(v.array(v.string())),
});

const pupilSchema = v.object({
  ...edited,
  name: v.string(),
  number: v.number(),
  secret: v.string(),
  groups: v.array(v.object({ group: v.string(), from: date })),
});

const listSchema = v.looseObject({
  name: v.string(),
  game: v.picklist(SHARED_GAMES),
  language: languageSchema,
  entries: v.array(v.object({ text: v.string(), clue: v.optional(v.string()) })),
});

const assignmentSchema = v.object({
  ...edited,
  list: v.custom<SharedList>((raw) => v.is(listSchema, raw)),
  /** The list that it was set from. A report that was moved into the class has none, and is not sent to pupils. */
  listId: v.optional(v.string()),
  due: date,
  group: v.string(),
  lesson: v.optional(v.object({ code: v.string(), openedAt: v.number() })),
  /** The ids, or the starts of the ids, of the reports whose results belong to it. */
  reports: v.array(v.string()),
});

/** A lesson's room that is still on the server, with its host's token, so that any of the teacher's devices can collect its results. */
const lessonSchema = v.object({
  ...item,
  assignment: v.string(),
  code: v.string(),
  token: v.string(),
  openedAt: v.number(),
});

/** The pupil who took a seat in a lesson's room with their card. Its id is class/assignment/room/seat. */
const seatSchema = v.object({ ...item, pupil: v.string() });

/** The teacher's word on whose a report's result is: a pupil's id, `NOBODY` or `IN_DOUBT`. Its id is class/assignment/result. */
const claimSchema = v.object({ ...item, owner: v.string() });

const marksSchema = v.object({
  ...item,
  startedAt: v.number(),
  day: date,
  isTrickyOnly: v.boolean(),
  /** How far it had got, so that an earlier copy never replaces a later. */
  reach: v.number(),
  score: v.number(),
  tried: v.number(),
  total: v.number(),
  right: v.array(v.string()),
  missed: v.array(v.object({ text: v.string(), typed: v.array(v.string()) })),
});

export const attemptSchema: v.GenericSchema<unknown, Attempt> = v.object({
  id: v.string(),
  assignment: v.string(),
  startedAt: v.number(),
  day: date,
  tricky: v.array(v.object({ text: v.string(), clue: v.nullable(v.string()) })),
  isTrickyOnly: v.boolean(),
  rounds: v.array(v.object({ actions: v.array(v.unknown()), helped: v.boolean() })),
});

/** The moves behind the marks of the same id: an attempt from the server, or a report's saves. */
const movesSchema = v.object({
  ...item,
  attempt: v.optional(attemptSchema),
  results: v.optional(v.array(v.object({ save: v.unknown(), helped: v.boolean() }))),
});

export type ClassRecord = v.InferOutput<typeof classSchema>;
export type KeyRecord = v.InferOutput<typeof keySchema>;
export type PupilRecord = v.InferOutput<typeof pupilSchema>;
export type AssignmentRecord = v.InferOutput<typeof assignmentSchema>;
export type LessonRecord = v.InferOutput<typeof lessonSchema>;
export type MarksRecord = Omit<v.InferOutput<typeof marksSchema>, keyof Marks> & Marks;
export type MovesRecord = v.InferOutput<typeof movesSchema>;

export const classes = createItems<ClassRecord>('class/class', classSchema);
export const keys = createItems<KeyRecord>('class/key', keySchema);
export const pupils = createItems<PupilRecord>('class/pupil', pupilSchema);
export const assignments = createItems<AssignmentRecord>('class/assignment', assignmentSchema);
/** A lesson's id is no path, so that it outlives a deleted class until its room has been deleted too. */
export const lessons = createItems<LessonRecord>('class/lesson', lessonSchema);
export const seats = createItems('class/seat', seatSchema);
export const claims = createItems('class/claim', claimSchema);
export const marks = createItems<MarksRecord>('class/marks', marksSchema);
export const moves = createItems<MovesRecord>('class/moves', movesSchema);

export const keyId = (classId: string): string => `${classId}/key`;
export const classIdOf = (id: string): string => id.split('/')[0] as string;
/** The last step of a path, by which the server knows a pupil, an assignment or an attempt. */
export const ownId = (id: string): string => id.slice(id.lastIndexOf('/') + 1);

/** The paths of the pupil and the assignment that some marks are for. */
export function ownersOf({ id }: Pick<MarksRecord, 'id'>): { pupil: string; assignment: string } {
  const [classId, pupil, assignment] = id.split('/');
  return { pupil: `${classId}/${pupil}`, assignment: `${classId}/${assignment}` };
}

/** How long a lesson's room is offered to cards. */
export const LESSON_MS: number = 90 * 60_000;

/** What an assignment's `reports` holds for a lesson: the start of the ids of its room's reports. */
export const lessonReports = (room: string): string => `room-${room}`;

/** Whether a room, by its code, was opened as a lesson of an assignment. */
export const isLessonOf = ({ reports }: AssignmentRecord, room: string): boolean =>
  reports.includes(lessonReports(room));

export const groupOf = ({ groups }: PupilRecord): string => groups.at(-1)?.group ?? '';
