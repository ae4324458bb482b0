import { roundsOf } from '@parlour/core/class';
import { useLoaded } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { Copy, Users, UserX } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { change, deleteAssignment, linkedList } from '../../features/class/changes.ts';
import { closeLessons } from '../../features/class/close-lessons.ts';
import { IN_DOUBT, isFromReport, setOwner } from '../../features/class/filing.ts';
import { standingsAt } from '../../features/class/gradebook.ts';
import { dealt } from '../../features/class/outgoing.ts';
import { assignments, moves, ownId, type AssignmentRecord } from '../../features/class/records.ts';
import { linkAddress } from '../../features/links/packing.ts';
import { packList } from '../../features/lists/link.ts';
import { HostKeyField } from '../../features/logs/server-status.tsx';
import { ClassReport } from '../../features/reports/class-report.tsx';
import { PasteBox } from '../../features/reports/paste-box.tsx';
import { useReports, type ClassResults, type Pupil } from '../../features/reports/report.ts';
import { ConfirmButton } from '../../shell/confirm-button.tsx';
import { Field } from '../../shell/field.tsx';
import { reportNotLoaded } from '../../shell/notices.tsx';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';
import { Doubts, NotInStep, Progress } from './overview.tsx';
import { go, Head } from './parts.tsx';
import type { OpenClass } from './use-class.ts';

const t = portalText('class');

interface Props {
  readonly open: OpenClass;
  readonly assignment: AssignmentRecord;
}

type Wanted = readonly [AssignmentRecord, readonly { id: string; name: string; reach: number }[]];

async function loadResults([assignment, firsts]: Wanted): Promise<ClassResults & { id: string }> {
  const found = await Promise.all(firsts.map(({ id }) => moves.find(id)));
  const pupils = firsts.flatMap(({ id, name }, at): Pupil[] => {
    const kept = found[at];
    if (typeof kept !== 'object') return [];
    return [
      {
        id,
        name,
        results: kept.attempt ? roundsOf(dealt(assignment), kept.attempt) : (kept.results ?? []),
      },
    ];
  });
  const { name, game, language, entries } = assignment.list;
  return { id: assignment.id, name, game, language, entries, pupils };
}

/** The last results stay while the next are read. `wanted` is a `Wanted` as JSON. */
function useResults(wanted: string): ClassResults | undefined {
  const loaded = useLoaded(useCallback(() => loadResults(JSON.parse(wanted) as Wanted), [wanted]));
  const [results, setResults] = useState<ClassResults>();
  if (typeof loaded === 'object' && loaded !== results) setResults(loaded);
  return results;
}

/** Each pupil's first attempt, word by word. */
function Results({ open, assignment }: Props): ReactNode {
  const firsts = standingsAt(open.book, assignment).flatMap(({ first, row }) =>
    first ? { ...first, name: row.label } : [],
  );
  // As text, so that the moves are read and replayed only when one of them has changed.
  const wanted = JSON.stringify([
    assignment,
    firsts.map(({ id, name, reach }) => ({ id, name, reach })),
  ] satisfies Wanted);
  const results = useResults(wanted);

  function renderAction({ id, name }: Pupil): ReactNode {
    const first = firsts.find((each) => each.id === id);
    return (
      first &&
      isFromReport(first) && (
        <Button
          variant="quiet"
          shape="icon"
          title={t('notTheirs', { name })}
          aria-label={t('notTheirs', { name })}
          onClick={() => void setOwner(assignment, ownId(first.id), IN_DOUBT, first)}
        >
          <UserX size={16} />
        </Button>
      )
    );
  }

  return (
    results && (
      <ClassReport
        results={results}
        renderAction={firsts.some(isFromReport) ? renderAction : undefined}
      />
    )
  );
}

function LessonButton({ assignment }: Pick<Props, 'assignment'>): ReactNode {
  const [isOpening, setOpening] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function open(): Promise<void> {
    setOpening(true);
    const module = await import('./lesson.ts').catch(reportNotLoaded);
    setProblem(await module?.openLesson(assignment));
    setOpening(false);
  }

  return (
    <>
      <Button disabled={isOpening} onClick={() => void open()}>
        <Users size={18} />
        <span>{t('playInRoom')}</span>
      </Button>
      {problem && (
        <div className="class-panel">
          <p role="alert" className="class-problem">
            {problem}
          </p>
          <HostKeyField />
        </div>
      )}
    </>
  );
}

const stayHere = (): void => undefined;

/** The way in for pupils who cannot reach the server: a link out, and result links back. */
function ByLink({ open, assignment }: Props): ReactNode {
  const text = packList(linkedList(assignment));
  const isReady = useReports() !== null;
  return (
    <details className="class-panel" open={!open.key}>
      <summary>{t('byLink')}</summary>
      <div className="stack">
        <p className="class-note">{t('byLinkNote')}</p>
        {text && (
          <div className="class-tools">
            <ShareButton copyOnly url={linkAddress(assignment.list.game, 'list', text)}>
              <Copy size={18} />
              <span>{t('copyLink')}</span>
            </ShareButton>
          </div>
        )}
        <PasteBox ready={isReady} onAdded={stayHere} />
      </div>
    </details>
  );
}

/** One assignment: who has done it, the report, and its other ways in. */
export function AssignmentScreen({ open, assignment }: Props): ReactNode {
  const { record } = open;
  const { id, list, listId } = assignment;
  const [due, setDue] = useState(assignment.due);

  async function remove(): Promise<void> {
    if (!(await deleteAssignment(assignment))) return;
    go({ id: record.id });
    await closeLessons();
  }

  return (
    <>
      <Head title={list.name} back={[{ id: record.id }, record.name]}>
        {listId && open.key && !record.isArchived && <LessonButton assignment={assignment} />}
      </Head>
      <NotInStep open={open} />
      <Progress open={open} assignment={assignment} />
      <Doubts open={open} of={assignment} />
      {listId && <ByLink open={open} assignment={assignment} />}
      <Results open={open} assignment={assignment} />
      <form
        className="class-tools"
        onSubmit={(event) => {
          event.preventDefault();
          void change(assignments, id, () => ({ due }));
        }}
      >
        <Field
          label={t('due')}
          type="date"
          required
          max="9999-12-31"
          value={due}
          onChange={({ target }) => setDue(target.value)}
        />
        <Button type="submit" disabled={due === assignment.due}>
          {t('changeDate')}
        </Button>
        <ConfirmButton
          question={t('deleteWork')}
          warning={t('deleteWorkWarning', { name: list.name })}
          answer={t('delete')}
          accent="red"
          onConfirm={() => void remove()}
        >
          {t('deleteWork')}
        </ConfirmButton>
      </form>
    </>
  );
}
