import type { Assignment, Attempt, Marks } from '@parlour/core/class';
import { GAMES } from '@parlour/games/catalog';
import { Button } from '@parlour/ui';
import { Check, CloudOff, Play, RotateCw, Users } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { today } from '../../platform/clock.ts';
import { formatDate } from '../../shell/dates.ts';
import { reportNotLoaded } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { attemptsOf, keep, setOwn, show, signOut, type Session } from './session.ts';
import { lessonOf, newAttempt, tasksOf, trickyFor, type Task } from './tasks.ts';

const t = portalText('pages/pupil');

function Lesson({
  session,
  name,
  room,
}: {
  readonly session: Session;
  readonly name: string;
  readonly room: string;
}): ReactNode {
  const [isJoining, setJoining] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function join(): Promise<void> {
    setJoining(true);
    const module = await import('./lesson.ts').catch(reportNotLoaded);
    setProblem(await module?.joinLesson(session, room));
    setJoining(false);
  }

  return (
    <section className="pupil-task" data-next>
      <h2 dir="auto">{name}</h2>
      <Button variant="primary" disabled={isJoining} onClick={() => void join()}>
        <Users />
        <span>{t('joinLesson')}</span>
      </Button>
      {problem && (
        <p role="alert" className="pupil-problem">
          {problem}
        </p>
      )}
    </section>
  );
}

/** A lesson reaches the class by way of the teacher's device, which may be shut. Until then the room is asked. */
function useLessonMarks(session: Session): Readonly<Record<string, Marks>> {
  const [found, setFound] = useState<Record<string, Marks>>({});
  const unheard = tasksOf(session.view, attemptsOf(session), today(), {}).flatMap(
    ({ assignment: { id, game, lesson }, marks }) =>
      !marks && lesson && session.view.rooms.includes(lesson.code)
        ? { id, game, room: lesson.code }
        : [],
  );
  const ask = useEffectEvent(() =>
    import('./lesson.ts').then(({ marksInLesson }) =>
      Promise.all(
        unheard.map(async ({ id, game, room }) => {
          const marks = await marksInLesson(session, room, game);
          if (marks) setFound((before) => ({ ...before, [id]: marks }));
        }),
      ),
    ),
  );
  const rooms = unheard.map(({ room }) => room).join();
  useEffect(() => {
    if (rooms) ask().catch(console.warn);
  }, [rooms]);
  return found;
}

/** What is due, with one large button for the next thing to do. */
export function Desk({ session }: { readonly session: Session }): ReactNode {
  const { view, work, isOwn } = session;
  const heading = useRef<HTMLHeadingElement>(null);
  const tasks = tasksOf(view, attemptsOf(session), today(), useLessonMarks(session));
  const [next, ...others] = tasks;
  const taught = lessonOf(view, tasks);
  const trickyIn = tasks.find(
    ({ assignment }) => trickyFor(view, assignment).length > 0,
  )?.assignment;
  const isWaiting = ({ id }: Assignment): boolean =>
    work.some(({ card, attempt }) => card && attempt.assignment === id);

  useEffect(() => heading.current?.focus(), []);
  // The games are fetched ahead, in case the connection is gone by the time one is wanted.
  useEffect(() => {
    for (const { game } of view.assignments) GAMES[game].loadDefinition().catch(() => undefined);
  }, [view]);

  function play(attempt: Attempt): void {
    if (!work.some((each) => each.attempt === attempt)) keep(session, attempt);
    show(session, attempt.id);
  }

  function task({ assignment, marks, unfinished }: Task, isNext = false): ReactNode {
    const label = unfinished ? t('carryOn') : marks ? t('again') : t('start');
    const isLate = assignment.due < today();
    return (
      <section key={assignment.id} className="pupil-task" data-next={isNext || undefined}>
        <div>
          <h2 dir="auto">{assignment.name}</h2>
          {marks ? (
            <p className="pupil-done">
              {isWaiting(assignment) ? <CloudOff size={20} /> : <Check size={20} />}
              {t('done', {
                score: marks.score,
                total: marks.total,
                waiting: String(isWaiting(assignment)),
              })}
            </p>
          ) : (
            <p className="soft">
              {t('due', { date: formatDate(assignment.due, 'weekday'), late: String(isLate) })}
            </p>
          )}
        </div>
        <Button
          variant={isNext && !marks ? 'primary' : 'secondary'}
          aria-label={isNext ? undefined : `${label}, ${assignment.name}`}
          onClick={() =>
            play(
              unfinished ??
                newAttempt(view, attemptsOf(session), assignment, marks ? 'practice' : 'first'),
            )
          }
        >
          {marks ? <RotateCw /> : <Play />}
          <span>{label}</span>
        </Button>
      </section>
    );
  }

  return (
    <div className="page-column pupil">
      <div className="pupil-head">
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {t('hello', { name: view.pupil.name })}
        </h1>
        <Button
          variant={!isOwn && (!next || next.marks) ? 'primary' : 'secondary'}
          onClick={signOut}
        >
          {t('leave')}
        </Button>
      </div>
      {taught?.lesson && <Lesson session={session} name={taught.name} room={taught.lesson.code} />}
      {next ? task(next, !taught) : <p className="pupil-task">{t('nothingDue')}</p>}
      {trickyIn && (
        <section className="pupil-task">
          <h2>{t('tricky', { count: trickyFor(view, trickyIn).length })}</h2>
          <Button onClick={() => play(newAttempt(view, attemptsOf(session), trickyIn, 'tricky'))}>
            <Play />
            <span>{t('practise')}</span>
          </Button>
        </section>
      )}
      {others.map((each) => task(each))}
      <label className="pupil-own">
        <input type="checkbox" checked={isOwn} onChange={() => void setOwn(!isOwn)} />
        {t('ownDevice')}
      </label>
    </div>
  );
}
