import {
  CLASS_LIMITS,
  isCurrent,
  judgeClass,
  pupilView,
  reduceClass,
  startClass,
  teacherView,
  type ClassCommand,
  type ClassEvent,
  type ClassPupil,
  type ClassState,
} from '@parlour/core/class';
import * as v from 'valibot';
import { actorOf } from '../client-identity.ts';
import { listUpTo, textUpTo, whole } from '../http.ts';
import type { LogKind, Visitor } from './kind.ts';

/** A rewrite makes the teacher's devices read the log again, so it waits for this much waste. */
const MOST_OUTDATED = 1000;

const id = v.pipe(v.string(), v.regex(/^[a-z]\w{1,39}$/));
const date = v.pipe(v.string(), v.isoDate());
const count = whole(0);
const name = textUpTo(60);
const entry = textUpTo(2000);
const MOST_WORDS = CLASS_LIMITS.entries + CLASS_LIMITS.tricky;

const attempt = v.object({
  id,
  assignment: id,
  startedAt: count,
  day: date,
  tricky: listUpTo(v.object({ text: entry, clue: v.nullable(entry) }), CLASS_LIMITS.tricky),
  isTrickyOnly: v.boolean(),
  rounds: listUpTo(
    v.object({ actions: listUpTo(v.unknown(), 4 * MOST_WORDS), helped: v.boolean() }),
    CLASS_LIMITS.entries,
  ),
});

/** Several times the size of the longest attempt that a pupil could make in earnest. */
const MOST_ATTEMPT_LENGTH = 100_000;

const Command: v.GenericSchema<unknown, ClassCommand> = v.variant('type', [
  v.object({ type: v.literal('class'), name, isArchived: v.boolean(), updatedAt: count }),
  v.object({
    type: v.literal('pupil'),
    pupil: v.object({
      id,
      name,
      number: count,
      groups: listUpTo(v.object({ group: name, from: date }), 400),
      updatedAt: count,
    }),
    secret: textUpTo(32),
  }),
  v.object({
    type: v.literal('assignment'),
    assignment: v.object({
      id,
      name,
      game: v.picklist(['spell', 'word', 'proverb']),
      deals: v.pipe(listUpTo(v.looseObject({}), CLASS_LIMITS.entries), v.minLength(1)),
      due: date,
      group: name,
      lesson: v.optional(v.object({ code: textUpTo(10), openedAt: count })),
      updatedAt: count,
    }),
  }),
  v.object({ type: v.literal('remove'), id }),
  v.object({ type: v.literal('withdraw'), pupil: id, attempt: id }),
  v.object({ type: v.literal('seat'), pupil: id, room: textUpTo(10), seat: count }),
  v.object({ type: v.literal('teacher'), secret: textUpTo(32) }),
  v.object({
    type: v.literal('hand-in'),
    pupil: id,
    attempt,
    marks: v.object({
      score: count,
      tried: count,
      total: count,
      right: listUpTo(entry, MOST_WORDS),
      missed: listUpTo(v.object({ text: entry, typed: listUpTo(entry, 50) }), MOST_WORDS),
    }),
  }),
  v.object({
    type: v.literal('attempt'),
    attempt: v.pipe(
      attempt,
      v.check((given) => JSON.stringify(given).length <= MOST_ATTEMPT_LENGTH),
    ),
  }),
]);

/** The pupil whose card a visitor has. Two linked devices may each have given out one number. */
function pupilOf({ pupils }: ClassState, { claim, secret = '' }: Visitor): ClassPupil | undefined {
  const hash = actorOf(secret);
  return [...pupils.values()].find(
    (each) => `${each.pupil.number}` === claim && each.secret === hash,
  )?.pupil;
}

const isTeacher = (state: ClassState, { actor }: Visitor): boolean => actor === state.teacher;

/** A class: its teacher is known by a token, and each pupil by the number and secret on their card. */
export const classes: LogKind<ClassState, ClassCommand, ClassEvent> = {
  format: 1,
  id: /^[A-Z]{6}$/,
  limits: { requestBytes: 1_000_000, logBytes: 16_000_000, entries: 50_000 },
  Command,
  start: ({ actor }) => startClass(actor),
  admits: (state, visitor) => isTeacher(state, visitor) || pupilOf(state, visitor) !== undefined,
  mayDelete: isTeacher,
  judge(state, command, visitor) {
    const pupil = isTeacher(state, visitor) ? null : pupilOf(state, visitor)?.id;
    if (pupil === undefined) return { refusal: 'not-allowed' };
    const hashed = 'secret' in command ? { ...command, secret: actorOf(command.secret) } : command;
    const verdict = judgeClass(state, hashed, pupil);
    const erases = ['remove', 'withdraw'].includes(command.type) || state.outdated > MOST_OUTDATED;
    return verdict && 'event' in verdict && erases ? { ...verdict, erases } : verdict;
  },
  reduce: (state, { event }) => reduceClass(state, event),
  view(state, visitor) {
    const pupil = pupilOf(state, visitor);
    if (pupil) return pupilView(state, pupil, visitor.at);
    // Another process may have removed a pupil since they were admitted.
    return isTeacher(state, visitor) ? teacherView(state) : null;
  },
  show: (state, { event }, visitor) =>
    event.type === 'hand-in' && isTeacher(state, visitor) ? event : undefined,
  rewrite: (state, entries) => entries.filter(({ event }) => isCurrent(state, event)),
};
