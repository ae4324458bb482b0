import { isFinished, isSetFor, trickyWords } from '@parlour/core/class';
import { mondayOf } from '@parlour/core/table';
import type { ListEntry } from '../lists/list.ts';
import { labelsOf } from './filing.ts';
import { ownersOf, type AssignmentRecord, type MarksRecord, type PupilRecord } from './records.ts';

/** A first score under this share shows that a pupil needs help. */
const HELP_BELOW = 0.7;

/** How one pupil stands with one assignment. */
export interface Standing {
  readonly assignment: AssignmentRecord;
  /** `missing` is past its due date, and `to-do` is not. */
  readonly status: 'done' | 'begun' | 'missing' | 'to-do';
  /** False for work that they did unasked, or began before they moved to another group. */
  readonly isOwed: boolean;
  /** The first finished attempt, which is the one that counts; or else the furthest. */
  readonly first?: MarksRecord;
  /** The latest finished attempt, if it is another. */
  readonly latest?: MarksRecord;
}

export interface Row {
  readonly pupil: PupilRecord;
  readonly label: string;
  /** For each of the gradebook's weeks, the work that was theirs. */
  readonly weeks: readonly (readonly Standing[])[];
  /** The share of words right at their first attempts, from 0 to 1. */
  readonly average: number | undefined;
  /** How many assignments are overdue and not finished. */
  readonly missing: number;
  /** All their attempts, in order. */
  readonly work: readonly MarksRecord[];
}

interface Week {
  readonly monday: string;
  readonly assignments: readonly AssignmentRecord[];
}

export interface Gradebook {
  /** In the order in which they fall due. */
  readonly assignments: readonly AssignmentRecord[];
  readonly weeks: readonly Week[];
  /** In the order of the register. */
  readonly rows: readonly Row[];
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** The share of words that were right in finished work, or `undefined` if there is none. */
export function averageOf(standings: readonly Standing[]): number | undefined {
  const done = standings.flatMap(({ status, first }) => (status === 'done' && first ? first : []));
  const total = done.reduce((sum, each) => sum + each.total, 0);
  return total > 0 ? done.reduce((sum, { score }) => sum + score, 0) / total : undefined;
}

export const needsHelp = (standing: Standing): boolean => (averageOf([standing]) ?? 1) < HELP_BELOW;

/** Nobody was asked for a report that has been moved into the class, so it is missing from nobody. */
const isOwedBy = (pupil: PupilRecord, assignment: AssignmentRecord): boolean =>
  assignment.listId !== undefined && isSetFor(pupil, assignment);

export const isWaitedFor = ({ status, isOwed }: Standing): boolean => isOwed && status !== 'done';

function standingOf(
  assignment: AssignmentRecord,
  isOwed: boolean,
  attempts: readonly MarksRecord[],
  today: string,
): Standing {
  const finished = attempts.filter(isFinished);
  if (finished[0])
    return {
      assignment,
      isOwed,
      status: 'done',
      first: finished[0],
      latest: finished.slice(1).at(-1),
    };
  const [first] = attempts.filter(({ tried }) => tried > 0).sort((a, b) => b.tried - a.tried);
  return {
    assignment,
    isOwed,
    status: first ? 'begun' : assignment.due < today ? 'missing' : 'to-do',
    first,
  };
}

/** Pupils by weeks. It replays nothing, and takes time in proportion to the marks. */
export function gradebookOf(
  register: readonly PupilRecord[],
  set: readonly AssignmentRecord[],
  marks: readonly MarksRecord[],
  today: string,
): Gradebook {
  const inOrder = [...set].sort(
    (a, b) => a.due.localeCompare(b.due) || a.group.localeCompare(b.group),
  );
  const weeks = Array.from(
    grouped(inOrder, ({ due }) => mondayOf(due)),
    ([monday, assignments]) => ({ monday, assignments }),
  );
  const byPupil = grouped(marks, (each) => ownersOf(each).pupil);
  const labels = labelsOf(register);

  const rows = [...register]
    .sort((a, b) => a.number - b.number)
    .map((pupil): Row => {
      const work = (byPupil.get(pupil.id) ?? []).sort((a, b) => a.startedAt - b.startedAt);
      const byAssignment = grouped(
        work.filter(({ isTrickyOnly }) => !isTrickyOnly),
        (each) => ownersOf(each).assignment,
      );
      const own = weeks.map(({ assignments }) =>
        assignments
          .map((each) =>
            standingOf(each, isOwedBy(pupil, each), byAssignment.get(each.id) ?? [], today),
          )
          .filter(({ isOwed, first }) => isOwed || first),
      );
      const missing = own
        .flat()
        .filter((standing) => isWaitedFor(standing) && standing.assignment.due < today).length;
      return {
        pupil,
        label: labels.get(pupil.id) ?? pupil.name,
        weeks: own,
        average: averageOf(own.flat()),
        missing,
        work,
      };
    });
  return { assignments: inOrder, weeks, rows };
}

/** Each pupil whose work an assignment is, with how they stand. */
export function standingsAt(
  { rows }: Gradebook,
  { id }: AssignmentRecord,
): (Standing & { readonly row: Row })[] {
  return rows.flatMap((row) =>
    row.weeks
      .flat()
      .filter(({ assignment }) => assignment.id === id)
      .map((standing) => ({ ...standing, row })),
  );
}

const RECENT_WEEKS = 4;
const HARDEST_WORDS = 10;

/** The words that most pupils missed at first, in the last few weeks that have results, and all of one language. */
export function hardestWords({ rows, weeks }: Gradebook): {
  language: string | undefined;
  words: { entry: ListEntry; count: number }[];
} {
  const recent = weeks
    .map((_, at) =>
      rows
        .flatMap((row) => row.weeks[at] ?? [])
        .filter(({ first, assignment }) => first && assignment.list.game !== 'proverb'),
    )
    .filter((standings) => standings.length > 0)
    .slice(-RECENT_WEEKS)
    .flat();
  const language = recent.at(-1)?.assignment.list.language;
  const misses = recent.flatMap(({ assignment: { list }, first }) =>
    list.language === language
      ? list.entries.filter(({ text }) => first?.missed.some((missed) => missed.text === text))
      : [],
  );
  const words = Array.from(grouped(misses, ({ text }) => text).values(), (same) => ({
    entry: same[0] as ListEntry,
    count: same.length,
  }));
  return { language, words: words.sort((a, b) => b.count - a.count).slice(0, HARDEST_WORDS) };
}

/** The words that a pupil has yet to learn in Spell it, the most missed first, with each way in which they spelt them. */
export function trickyOf(
  { work }: Row,
  { assignments }: Gradebook,
): { text: string; count: number; typed: string[] }[] {
  const spelt = new Set(
    assignments.filter(({ list }) => list.game === 'spell').map(({ id }) => id),
  );
  const own = work.filter((each) => spelt.has(ownersOf(each).assignment));
  const misses = grouped(
    own.flatMap(({ missed }) => missed),
    ({ text }) => text,
  );
  return trickyWords(own)
    .map((text) => {
      const same = misses.get(text) ?? [];
      return { text, count: same.length, typed: [...new Set(same.flatMap(({ typed }) => typed))] };
    })
    .sort((a, b) => b.count - a.count);
}
