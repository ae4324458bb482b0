import {
  CLASS_GAMES,
  dealsOf,
  isFinished,
  markAttempt,
  roundsOf,
  type Assignment,
  type Attempt,
  type Marks,
  type PupilView,
} from '@parlour/core/class';
import { load } from '@parlour/core';
import type { SpellDeal, SpellWord } from '@parlour/core/spell';
import { drawId } from '../../features/class/card.ts';
import { serverTime, type SeenView } from '../../features/class/pupil-log.ts';
import { LESSON_MS } from '../../features/class/records.ts';
import { today } from '../../platform/clock.ts';

/** How many tricky words are mixed into another list. */
const MIXED_IN = 3;

/** An assignment as it stands for one pupil. */
export interface Task {
  readonly assignment: Assignment;
  /** The marks of the latest finished attempt. */
  readonly marks?: Marks;
  /** An attempt to carry on with. */
  readonly unfinished?: Attempt;
}

function isOver(assignment: Assignment, attempt: Attempt): boolean {
  const game = CLASS_GAMES[assignment.game];
  const last = roundsOf(assignment, attempt)[dealsOf(assignment, attempt).length - 1];
  const loaded = last && load(game, last.save);
  return loaded?.ok === true && game.view(loaded.playthrough.state).status !== 'playing';
}

/**
 * A pupil's assignments: first what is coming due, then what is overdue, and last what is done.
 * `inLessons` has, by assignment, the marks of finished lessons that the class has yet to hear of.
 */
export function tasksOf(
  { assignments, marks }: PupilView,
  attempts: readonly Attempt[],
  date: string,
  inLessons: Readonly<Record<string, Marks>>,
): Task[] {
  const tasks = assignments.map((assignment): Task => {
    const own = attempts.filter((each) => each.assignment === assignment.id && !each.isTrickyOnly);
    // Work that came another way has marks and no moves.
    const marked = own.map((each) =>
      each.rounds.length > 0 ? markAttempt(assignment, each) : marks[each.id],
    );
    const last = own.at(-1);
    return {
      assignment,
      marks: marked.findLast((each) => each && isFinished(each)) ?? inLessons[assignment.id],
      unfinished: last && last.rounds.length > 0 && !isOver(assignment, last) ? last : undefined,
    };
  });
  const toDo = tasks.filter((task) => !task.marks);
  const isLate = ({ assignment }: Task): boolean => assignment.due < date;
  return [
    ...toDo.filter((task) => !isLate(task)),
    ...toDo.filter(isLate).reverse(),
    ...tasks.filter((task) => task.marks).reverse(),
  ];
}

/** The pupil's tricky words that can be spoken in the voice of an assignment. */
export function trickyFor({ tricky }: PupilView, { game, deals }: Assignment): SpellWord[] {
  const base = (tag: string): string | undefined => tag.split('-')[0];
  const own =
    game === 'spell'
      ? tricky.filter(({ language }) => base(language) === base((deals[0] as SpellDeal).language))
      : [];
  return own.map(({ text, clue }) => ({ text, clue }));
}

/** A first attempt has the list alone, since it is the one that is marked. Practice mixes in tricky words. */
export function newAttempt(
  view: SeenView,
  earlier: readonly Attempt[],
  assignment: Assignment,
  kind: 'first' | 'practice' | 'tricky',
): Attempt {
  const isOther = ({ text }: SpellWord): boolean =>
    !(assignment.deals[0] as SpellDeal).words.some((word) => word.text === text);
  const all = trickyFor(view, assignment);
  const tricky = { first: [], practice: all.filter(isOther).slice(0, MIXED_IN), tricky: all }[kind];
  return {
    id: drawId('t'),
    assignment: assignment.id,
    // The order decides which try is marked, so a clock that is set back must not put this before another.
    startedAt: Math.max(serverTime(view), ...earlier.map(({ startedAt }) => startedAt + 1)),
    day: today(),
    tricky,
    isTrickyOnly: kind === 'tricky',
    rounds: [{ actions: [], helped: false }],
  };
}

/** The assignment that is being played in a room just now, unless the pupil has done it. */
export function lessonOf(view: SeenView, tasks: readonly Task[]): Assignment | undefined {
  return tasks.find(
    ({ assignment: { lesson }, marks }) =>
      lesson && !marks && serverTime(view) - lesson.openedAt < LESSON_MS,
  )?.assignment;
}
