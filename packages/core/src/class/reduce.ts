import { isFinished, markAttempt, progressOf, CLASS_GAMES } from './marks.ts';
import type { Assignment, ClassCommand, ClassEvent, ClassPupil, HandIn } from './types.ts';

/** The most that a class may hold. */
export const CLASS_LIMITS = { pupils: 200, assignments: 400, entries: 100, tricky: 10 } as const;

/** Besides a pupil's first attempt at an assignment, the server keeps this many of the latest. */
const LATEST_KEPT = 4;
/** More attempts at tricky words are kept, since they show which words have been learnt. */
const TRICKY_KEPT = 20;

/** A class on the server. `reduceClass` changes it in place, so that a year's log replays in linear time. */
export interface ClassState {
  /** The hash of the teacher's token. */
  teacher: string;
  name: string;
  isArchived: boolean;
  updatedAt: number;
  readonly pupils: Map<string, { readonly pupil: ClassPupil; readonly secret: string }>;
  readonly assignments: Map<string, Assignment>;
  /** The ids of deleted pupils and assignments, which never come back. */
  readonly removed: Set<string>;
  /** Each pupil's hand-ins, in the order in which they were begun. */
  readonly handIns: Map<string, readonly HandIn[]>;
  /** For each lesson's room, the pupil in each seat. */
  readonly seats: Map<string, Readonly<Record<number, string>>>;
  /** How many of the log's hand-ins have been replaced or dropped since it was last rewritten. */
  outdated: number;
}

/** A class with nobody in it. */
export function startClass(teacher: string): ClassState {
  return {
    teacher,
    name: '',
    isArchived: false,
    updatedAt: 0,
    pupils: new Map(),
    assignments: new Map(),
    removed: new Set(),
    handIns: new Map(),
    seats: new Map(),
    outdated: 0,
  };
}

/** A pupil's hand-ins with one more, less those that need no longer be kept. */
function withHandIn(before: readonly HandIn[], handIn: HandIn): HandIn[] {
  const { id, assignment, isTrickyOnly } = handIn.attempt;
  const all = [...before.filter(({ attempt }) => attempt.id !== id), handIn].sort(
    (a, b) => a.attempt.startedAt - b.attempt.startedAt,
  );
  const alike = all.filter(
    ({ attempt }) => attempt.assignment === assignment && attempt.isTrickyOnly === isTrickyOnly,
  );
  const firstFinished = alike.find(({ marks }) => isFinished(marks));
  const middle = alike.slice(1, -(isTrickyOnly ? TRICKY_KEPT : LATEST_KEPT));
  return all.filter((each) => each === firstFinished || !middle.includes(each));
}

/** Applies an event that `judgeClass` gave. */
export function reduceClass(state: ClassState, event: ClassEvent): ClassState {
  switch (event.type) {
    case 'class':
      return Object.assign(state, {
        name: event.name,
        isArchived: event.isArchived,
        updatedAt: event.updatedAt,
      });
    case 'teacher':
      return Object.assign(state, { teacher: event.secret });
    case 'pupil':
      state.pupils.set(event.pupil.id, event);
      return state;
    case 'assignment':
      state.assignments.set(event.assignment.id, event.assignment);
      return state;
    case 'seat':
      state.seats.set(event.room, { ...state.seats.get(event.room), [event.seat]: event.pupil });
      return state;
    case 'remove':
      state.removed.add(event.id);
      state.pupils.delete(event.id);
      state.handIns.delete(event.id);
      if (!state.assignments.delete(event.id)) return state;
      for (const [pupil, handIns] of state.handIns)
        state.handIns.set(
          pupil,
          handIns.filter(({ attempt }) => attempt.assignment !== event.id),
        );
      return state;
    case 'withdraw': {
      const before = state.handIns.get(event.pupil) ?? [];
      state.handIns.set(
        event.pupil,
        before.filter(({ attempt }) => attempt.id !== event.attempt),
      );
      return state;
    }
    case 'hand-in': {
      const before = state.handIns.get(event.pupil) ?? [];
      const after = withHandIn(before, event);
      state.handIns.set(event.pupil, after);
      state.outdated += before.length + 1 - after.length;
      return state;
    }
  }
}

/** Why a command is refused. After `unknown` it is worth sending again: the teacher may yet send what it needs. */
export type ClassRefusal = 'not-allowed' | 'removed' | 'unknown' | 'full' | 'malformed';

/** The event to add, why there is none, or `null` if the class has it already. */
export type ClassVerdict =
  { readonly event: ClassEvent } | { readonly refusal: ClassRefusal } | null;

const reach = ({ attempt, marks }: HandIn): number => progressOf(attempt) + marks.tried;

function judgeHandIn(state: ClassState, handIn: HandIn): ClassVerdict {
  const before = state.handIns.get(handIn.pupil) ?? [];
  const known = before.find(({ attempt }) => attempt.id === handIn.attempt.id);
  const isNew =
    (!known || reach(known) < reach(handIn)) && withHandIn(before, handIn).includes(handIn);
  return isNew ? { event: { ...handIn, type: 'hand-in' } } : null;
}

function absence(state: ClassState, id: string): { readonly refusal: ClassRefusal } {
  return { refusal: state.removed.has(id) ? 'removed' : 'unknown' };
}

/** Judges a command from a pupil, or from the teacher if `pupil` is `null`. It changes nothing. */
export function judgeClass(
  state: ClassState,
  command: ClassCommand,
  pupil: string | null,
): ClassVerdict {
  if (command.type === 'attempt') {
    if (pupil === null) return { refusal: 'not-allowed' };
    const { attempt } = command;
    const assignment = state.assignments.get(attempt.assignment);
    if (!assignment) return absence(state, attempt.assignment);
    const marks = markAttempt(assignment, attempt);
    return marks ? judgeHandIn(state, { pupil, attempt, marks }) : { refusal: 'malformed' };
  }
  if (command.type === 'seat') {
    const taken = state.seats.get(command.room) ?? {};
    if (taken[command.seat] === pupil) return null;
    const isLesson = [...state.assignments.values()].some(
      ({ lesson }) => lesson?.code === command.room,
    );
    const isFree = !taken[command.seat] && !Object.values(taken).includes(command.pupil);
    return isLesson && isFree && command.pupil === pupil
      ? { event: command }
      : { refusal: 'not-allowed' };
  }
  if (pupil !== null) return { refusal: 'not-allowed' };

  const put = (
    item: ClassPupil | Assignment,
    before: number | undefined,
    isFull: boolean,
  ): ClassVerdict => {
    if (state.removed.has(item.id)) return { refusal: 'removed' };
    if (before === undefined && isFull) return { refusal: 'full' };
    return item.updatedAt > (before ?? -1) ? { event: command } : null;
  };
  switch (command.type) {
    case 'class':
      return command.updatedAt > state.updatedAt ? { event: command } : null;
    case 'teacher':
      return command.secret === state.teacher ? null : { event: command };
    case 'remove':
      return state.removed.has(command.id) ? null : { event: command };
    case 'pupil': {
      const before = state.pupils.get(command.pupil.id)?.pupil.updatedAt;
      return put(command.pupil, before, state.pupils.size >= CLASS_LIMITS.pupils);
    }
    case 'assignment': {
      const { id, game, deals } = command.assignment;
      if (!deals.every((deal) => CLASS_GAMES[game].parseDeal(deal)))
        return { refusal: 'malformed' };
      const isFull = state.assignments.size >= CLASS_LIMITS.assignments;
      return put(command.assignment, state.assignments.get(id)?.updatedAt, isFull);
    }
    case 'withdraw': {
      const held = state.handIns.get(command.pupil) ?? [];
      return held.some(({ attempt }) => attempt.id === command.attempt) ? { event: command } : null;
    }
    case 'hand-in':
      if (!state.pupils.has(command.pupil)) return absence(state, command.pupil);
      if (!state.assignments.has(command.attempt.assignment))
        return absence(state, command.attempt.assignment);
      return judgeHandIn(state, command);
  }
}

/** Whether an event of the log still bears on the class. A log of those alone replays to the same class. */
export function isCurrent(state: ClassState, event: ClassEvent): boolean {
  switch (event.type) {
    case 'class':
      return event.updatedAt === state.updatedAt;
    case 'teacher':
      return event.secret === state.teacher;
    case 'remove':
    case 'seat':
      return true;
    case 'withdraw':
      return false;
    case 'pupil':
      return event.pupil.updatedAt === state.pupils.get(event.pupil.id)?.pupil.updatedAt;
    case 'assignment':
      return event.assignment.updatedAt === state.assignments.get(event.assignment.id)?.updatedAt;
    case 'hand-in':
      return (state.handIns.get(event.pupil) ?? []).some(
        (kept) => kept.attempt.id === event.attempt.id && reach(kept) === reach(event),
      );
  }
}
