import { mondayOf } from '@parlour/core/table';
import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { NOBODY, setOwner } from '../../features/class/filing.ts';
import {
  hardestWords,
  isWaitedFor,
  needsHelp,
  standingsAt,
} from '../../features/class/gradebook.ts';
import type { AssignmentRecord } from '../../features/class/records.ts';
import { openOnServer } from '../../features/class/teacher-log.ts';
import { HostKeyField, useServerStatus } from '../../features/logs/server-status.tsx';
import { failureText } from '../../features/logs/site.ts';
import { Choice } from '../../shell/choice.tsx';
import { formatDate } from '../../shell/dates.ts';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { Cards } from './cards.tsx';
import { GradebookSection } from './gradebook.tsx';
import { describeStanding, Head, Link } from './parts.tsx';
import { SetWork, type Offer } from './set-work.tsx';
import type { OpenClass } from './use-class.ts';

const t = portalText('class');

interface Props {
  readonly open: OpenClass;
}

/** Offers to put the class on the server, or says that this site has none. */
function NoCode({ open: { record, key, failure, setFailure } }: Props): ReactNode {
  const status = useServerStatus();
  const [refusal, setRefusal] = useState('');
  if (!status) return null;
  if (status === 'static-site') return <p className="class-note">{t('staticSite')}</p>;

  async function openIt(): Promise<void> {
    const refused = await openOnServer(record.id);
    setRefusal(refused ? failureText(refused) : '');
    if (!refused) setFailure(null);
  }

  return (
    <div className="class-panel">
      <p>{key && failure ? t('lostOnServer') : t('noCode')}</p>
      <HostKeyField />
      {refusal && (
        <p role="alert" className="class-problem">
          {refusal}
        </p>
      )}
      <div className="class-tools">
        <Button onClick={() => void openIt()}>{t('putOnServer')}</Button>
      </div>
    </div>
  );
}

/** Says that the server was not reached, so that nobody trusts a new card or a missing hand-in. */
export function NotInStep({ open: { failure } }: Props): ReactNode {
  if (!failure) return null;
  return (
    <p className="class-problem">
      {failure.reason === 'not-allowed'
        ? t('keyChanged')
        : `${t('notUpToDate')} ${failureText(failure)}`}
    </p>
  );
}

function Connection({ open }: Props): ReactNode {
  const { key, failure } = open;
  const isOffServer = !key || failure?.reason === 'no-log' || failure?.reason === 'deleted';
  return isOffServer ? <NoCode open={open} /> : <NotInStep open={open} />;
}

/** Asks whose each result is, where its typed name leaves any doubt. */
export function Doubts({
  open: { doubts, book },
  of,
}: Props & { readonly of?: AssignmentRecord }): ReactNode {
  const asked = doubts.filter(({ assignment }) => !of || assignment.id === of.id);
  if (asked.length === 0) return null;
  const options = [
    ['', t('choosePupil')],
    ...book.rows.map(({ pupil, label }) => [pupil.id, label] as const),
    [NOBODY, t('nobody')],
  ] as const;
  return (
    <section className="class-panel">
      <h2>{t('doubts', { count: asked.length })}</h2>
      {asked.map(({ assignment, id, name }) => (
        <Choice
          key={id}
          label={t('whoIs', { name, list: assignment.list.name })}
          options={options}
          value=""
          onChange={(owner) => void (owner && setOwner(assignment, id, owner))}
        />
      ))}
    </section>
  );
}

/** Who has handed an assignment in, who has not, and who needs help with it. */
export function Progress({
  open: { record, book },
  assignment,
}: Props & { readonly assignment: AssignmentRecord }): ReactNode {
  const standings = standingsAt(book, assignment);
  const waiting = standings.filter(isWaitedFor);
  const done = standings.filter(({ status }) => status === 'done').length;
  const struggling = standings
    .filter(needsHelp)
    .sort((a, b) => (a.first?.score ?? 0) - (b.first?.score ?? 0));
  const names = (label: string, some: typeof standings): ReactNode =>
    some.length > 0 && (
      <div className="class-names">
        <strong>{label}</strong>
        <ul aria-label={label}>
          {some.map((standing) => (
            <li key={standing.row.pupil.id}>
              <Link to={{ id: record.id, pupil: standing.row.pupil.id }}>
                <bdi translate="no">{standing.row.label}</bdi>
              </Link>
              {standing.first && <span className="soft">{` ${describeStanding(standing)}`}</span>}
            </li>
          ))}
        </ul>
      </div>
    );
  return (
    <>
      <p className="soft">
        {[
          assignment.group || t('wholeClass'),
          t('dueOn', { date: formatDate(assignment.due, 'weekday') }),
          t('handedIn', { count: done, total: done + waiting.length }),
        ].join(' · ')}
      </p>
      {names(t('needHelp'), struggling)}
      {names(t('notHandedIn'), waiting)}
    </>
  );
}

/** A class's first screen: this week's work, the hardest words and the gradebook. */
export function Overview({ open }: Props): ReactNode {
  const { record, key, book, today } = open;
  const [setting, setSetting] = useState<{ given?: Offer } | null>(null);
  const [showsCards, setShowsCards] = useState(false);
  // The list editor comes back with `?set`, once a list has been written for the class.
  const isFromEditor = useSearchParam('set') !== null;
  const thisWeek = book.weeks.findLastIndex(({ monday }) => monday <= mondayOf(today));
  const current = book.weeks
    .slice(Math.max(0, thisWeek), thisWeek + 2)
    .flatMap((week) => week.assignments);
  const { language, words } = hardestWords(book);
  const entries = words.map(({ entry }) => entry);
  const hardest: Offer = {
    id: 'hardest',
    name: t('hardest'),
    shelf: record.name,
    game: 'word',
    language,
    entries,
  };

  function stopSetting(): void {
    setSetting(null);
    if (isFromEditor) setSearchParam('set', null);
  }

  return (
    <>
      <Head title={record.name} back={[{}, t('heading')]}>
        {!record.isArchived && (
          <Button variant="primary" aria-haspopup="dialog" onClick={() => setSetting({})}>
            {t('setWork')}
          </Button>
        )}
      </Head>
      <p className="class-facts">
        {record.isArchived && <strong>{t('isArchived')}</strong>}
        {key && (
          <span>
            {`${t('classCode')} `}
            <strong data-class-code={key.code} translate="no">
              {key.code}
            </strong>
          </span>
        )}
        <Link to={{ id: record.id, view: 'pupils' }}>{t('pupilsAndCards')}</Link>
      </p>
      <Connection open={open} />
      <Doubts open={open} />
      {book.weeks.length === 0 && !record.isArchived && (
        <section className="class-panel">
          <h2>{t('pupilCount', { count: book.rows.length })}</h2>
          <p>{key ? t('firstSteps') : t('firstStepsByLink')}</p>
          {key && (
            <div className="class-tools">
              <Button aria-haspopup="dialog" onClick={() => setShowsCards(true)}>
                {t('printCards')}
              </Button>
            </div>
          )}
        </section>
      )}
      {current.map((assignment) => (
        <section key={assignment.id} className="class-panel">
          <h2>
            <Link to={{ id: record.id, work: assignment.id }}>
              <bdi>{assignment.list.name}</bdi>
            </Link>
          </h2>
          <Progress open={open} assignment={assignment} />
        </section>
      ))}
      {words.length > 0 && (
        <section className="class-panel">
          <h2>{t('hardest')}</h2>
          <ul className="class-words">
            {words.map(({ entry, count }) => (
              <li key={entry.text}>
                <bdi lang={language} translate="no">
                  {entry.text}
                </bdi>
                <span className="soft">{` ${t('times', { count })}`}</span>
              </li>
            ))}
          </ul>
          {!record.isArchived && (
            <div className="class-tools">
              <Button aria-haspopup="dialog" onClick={() => setSetting({ given: hardest })}>
                {t('setHardest')}
              </Button>
            </div>
          )}
        </section>
      )}
      {book.weeks.length > 0 && <GradebookSection open={open} />}
      {(setting || isFromEditor) && (
        <SetWork open={open} given={setting?.given} onClose={stopSetting} />
      )}
      {showsCards && (
        <Cards
          open={open}
          pupils={book.rows.map(({ pupil }) => pupil)}
          onClose={() => setShowsCards(false)}
        />
      )}
    </>
  );
}
