import type { SpellDeal } from '../spell/types.ts';
import { isFinished, trickyWords } from './marks.ts';
import { CLASS_LIMITS, type ClassState } from './reduce.ts';
import type { Assignment, ClassPupil, HandIn, PupilView, TeacherView } from './types.ts';

const OVERDUE_SHOWN_MS = 28 * 24 * 3_600_000;
const FINISHED_SHOWN = 3;

/** Whether work is a pupil's to do: they were in the class, and in its group, on the day it was due. */
export function isSetFor(
  { groups }: Pick<ClassPupil, 'groups'>,
  { due, group }: Pick<Assignment, 'due' | 'group'>,
): boolean {
  const then = groups.filter(({ from }) => from <= due).at(-1);
  return then !== undefined && (group === '' || group === then.group);
}

function finishedIn(handIns: readonly HandIn[]): Set<string> {
  const finished = handIns.filter(
    ({ attempt, marks }) => !attempt.isTrickyOnly && isFinished(marks),
  );
  return new Set(finished.map(({ attempt }) => attempt.assignment));
}

/** What the teacher's device is told, besides the hand-ins themselves. */
export function teacherView({
  updatedAt,
  pupils,
  assignments,
  handIns,
  seats,
}: ClassState): TeacherView {
  const items = [...[...pupils.values()].map(({ pupil }) => pupil), ...assignments.values()];
  return {
    versions: {
      ...Object.fromEntries(items.map((item) => [item.id, item.updatedAt])),
      class: updatedAt,
    },
    seats: Object.fromEntries(seats),
    finished: Object.fromEntries(
      [...handIns]
        .filter(([, own]) => own.length > 0)
        .map(([pupil, own]) => [pupil, [...finishedIn(own)]]),
    ),
    credited: [...handIns.values()]
      .flat()
      .filter(({ attempt }) => attempt.rounds.length === 0)
      .map(({ pupil, attempt }) => `${pupil}/${attempt.assignment}/${attempt.id}`),
  };
}

function trickyOf(state: ClassState, handIns: readonly HandIn[]): PupilView['tricky'] {
  const spelt = handIns.filter(
    ({ attempt }) => state.assignments.get(attempt.assignment)?.game === 'spell',
  );
  const words = new Map<string, PupilView['tricky'][number]>();
  for (const id of new Set(spelt.map(({ attempt }) => attempt.assignment))) {
    const { words: own = [], language = '' } = (state.assignments.get(id)?.deals[0] ??
      {}) as Partial<SpellDeal>;
    for (const word of own) words.set(word.text, { ...word, language });
  }
  return trickyWords(spelt.map(({ attempt, marks }) => ({ ...marks, day: attempt.day })))
    .flatMap((text) => words.get(text) ?? [])
    .slice(0, CLASS_LIMITS.tricky);
}

/** What a pupil is told at the time `now`, in milliseconds since 1970. */
export function pupilView(state: ClassState, pupil: ClassPupil, now: number): PupilView {
  const handIns = state.handIns.get(pupil.id) ?? [];
  const finished = finishedIn(handIns);
  const own = [...state.assignments.values()]
    .filter(
      (assignment) =>
        !state.isArchived && (isSetFor(pupil, assignment) || finished.has(assignment.id)),
    )
    .sort((a, b) => a.due.localeCompare(b.due) || a.updatedAt - b.updatedAt);
  const lastFinished = own.filter(({ id }) => finished.has(id)).slice(-FINISHED_SHOWN);
  const assignments = own.filter((assignment) =>
    finished.has(assignment.id)
      ? lastFinished.includes(assignment)
      : Date.parse(assignment.due) > now - OVERDUE_SHOWN_MS,
  );
  const shown = handIns.filter(({ attempt }) =>
    assignments.some(({ id }) => id === attempt.assignment),
  );
  return {
    at: now,
    className: state.name,
    pupil: { id: pupil.id, name: pupil.name },
    assignments,
    attempts: shown.map(({ attempt }) => attempt),
    marks: Object.fromEntries(shown.map(({ attempt, marks }) => [attempt.id, marks])),
    rooms: [...state.seats].flatMap(([room, taken]) =>
      Object.values(taken).includes(pupil.id) ? room : [],
    ),
    tricky: trickyOf(state, handIns),
  };
}
