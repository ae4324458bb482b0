import { isDate } from '@parlour/core/daily';
import { addDays, mondayOf, type MemberView } from '@parlour/core/table';
import { Button } from '@parlour/ui';
import { ChevronLeft, ChevronRight, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { HostKeyField, useServerStatus } from '../../features/logs/server-status.tsx';
import { sharedAddress } from '../../features/logs/site.ts';
import { hasFailed, startAgain, type Failure } from '../../features/table/requests.ts';
import { asMember, forget, titleOf, type Seat } from '../../features/table/store.ts';
import { today as localDate } from '../../platform/clock.ts';
import { ConfirmButton } from '../../shell/confirm-button.tsx';
import { formatDate, useToday } from '../../shell/dates.ts';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';
import { Grid } from './grid.tsx';
import { Options } from './options.tsx';
import { RoundDialog } from './rounds.tsx';
import { useTable, type LiveTable } from './use-table.ts';
import { problemText } from './wording.ts';

const t = portalText('pages/table');

interface ViewProps {
  readonly view: MemberView;
  readonly today: string;
}

const showDay = (day: string, today: string): void =>
  setSearchParam('day', day < today ? day : null);

function DayPanel({ view, today }: ViewProps): ReactNode {
  const { day, since } = view;
  // Not `disabled`, which would drop the focus on the first or the last day.
  const step = (label: string, icon: ReactNode, days: number, atEnd: boolean): ReactNode => (
    <Button
      repeatable
      shape="icon"
      aria-label={label}
      aria-disabled={atEnd}
      onClick={() => atEnd || showDay(addDays(day, days), today)}
    >
      {icon}
    </Button>
  );
  const date = formatDate(day, day.slice(0, 4) === today.slice(0, 4) ? 'weekday' : 'long');
  return (
    <section className="panel table-day" aria-labelledby="table-day">
      <div className="table-day-head">
        {step(t('previousDay'), <ChevronLeft size={20} />, -1, day <= since)}
        <h2 id="table-day" aria-live="polite">
          {day === today ? t('today') : date}
        </h2>
        {step(t('nextDay'), <ChevronRight size={20} />, 1, day >= today)}
      </div>
      <Grid view={view} today={today} />
      <p className="small-print">{t('pointsKey', { date: formatDate(mondayOf(day)) })}</p>
      {day < addDays(today, -1) && (
        <Button onClick={() => showDay(today, today)}>{t('backToToday')}</Button>
      )}
    </section>
  );
}

function Winners({ view: { winners }, today }: ViewProps): ReactNode {
  const lastWeek = addDays(mondayOf(today), -7);
  return (
    <section className="panel table-winners" aria-labelledby="table-winners">
      <h2 id="table-winners">{t('pastWinners')}</h2>
      {winners.length === 0 ? (
        <p className="small-print">{t('noWinners')}</p>
      ) : (
        <ul>
          {winners.map(({ week, names, points }) => (
            <li key={week}>
              <Trophy size={18} />
              <div>
                <strong>{t.list(names)}</strong>
                <button
                  type="button"
                  onClick={() => {
                    showDay(addDays(week, 6), today);
                    document.querySelector('main')?.focus();
                    scrollTo(0, 0);
                  }}
                >
                  {week === lastWeek
                    ? t('lastWeek')
                    : t('weekOf', { date: formatDate(week, 'short') })}
                </button>
                <span className="small-print">{t('points', { points })}</span>
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Invite({ seat, view }: { readonly seat: Seat; readonly view: MemberView }): ReactNode {
  const status = useServerStatus();
  const { url, reach } = sharedAddress(status, `table/#join=${seat.table}${view.invitation}`);
  const isAlone = view.rows.length === 1;
  return (
    <section className="panel table-invite" aria-labelledby="table-invite">
      <h2 id="table-invite">{t('invite')}</h2>
      <p className="small-print">{t('inviteNote')}</p>
      {/* Only the server knows the address by which others can reach it. */}
      {status && (
        <>
          <p className="table-link" translate="no" data-invite={url}>
            {url}
          </p>
          <ShareButton
            variant={isAlone ? 'primary' : 'secondary'}
            text={t('invitation', { table: titleOf(view) })}
            url={url}
            copiedLabel={t('copied')}
          >
            {t('sendLink')}
          </ShareButton>
          {typeof status === 'object' && reach !== 'anywhere' && (
            <p className="small-print">
              {reach === 'local-network' ? t('reachLocal') : t('reachComputer')}
            </p>
          )}
        </>
      )}
    </section>
  );
}

/** Takes a table that cannot be reached off the device. It may yet come back, so this asks first. */
function ForgetButton({ seat }: { readonly seat: Seat }): ReactNode {
  return (
    <ConfirmButton
      question={t('forget')}
      warning={t('forgetWarning')}
      answer={t('forget')}
      accent="red"
      onConfirm={() => void forget(seat)}
    >
      {t('forget')}
    </ConfirmButton>
  );
}

interface TroubleProps {
  readonly seat: Seat;
  readonly table: LiveTable;
  readonly failure: Failure;
}

/** Why the table is not up to date, and what can be done about it. */
function Trouble({ seat, table, failure }: TroubleProps): ReactNode {
  const [refused, setRefused] = useState<Failure>();
  const view = asMember(table.view);
  const reason = 'reason' in failure ? failure.reason : 'not-allowed';
  const mayRestart = reason === 'no-log' && (!view || view.you === view.owner);

  async function restart(): Promise<void> {
    const answer = await startAgain(seat);
    setRefused(hasFailed(answer) ? answer : undefined);
    await table.send();
  }

  if (reason !== 'no-log' && reason !== 'not-allowed') {
    return (
      <p className="table-note" role="status">
        {problemText(failure)} {view && t('lastSeen')}
      </p>
    );
  }
  return (
    <div className="panel">
      <p role="status">
        {reason === 'not-allowed' ? t('seatLost') : mayRestart ? t('lostOwn') : t('lost')}
      </p>
      {mayRestart && <HostKeyField />}
      {refused && <p role="alert">{problemText(refused)}</p>}
      <div className="actions">
        {mayRestart && (
          <Button variant="primary" onClick={() => void restart()}>
            {t('startAgain')}
          </Button>
        )}
        <ForgetButton seat={seat} />
      </div>
    </div>
  );
}

function notesOn(
  { outbox, isDamaged, failure }: LiveTable,
  { serverDay }: MemberView,
  today: string,
): string[] {
  const isClockWrong =
    !failure && (today > addDays(serverDay, 1) || today < addDays(serverDay, -1));
  const refused = outbox?.refused.filter((key) => key >= addDays(today, -7)).length;
  return [
    isClockWrong && t('wrongClock', { date: formatDate(serverDay) }),
    outbox?.waiting && t('waiting', { count: outbox.waiting }),
    refused && t('notCounted', { count: refused }),
    isDamaged && t('damaged'),
  ].filter((note) => typeof note === 'string');
}

interface TableScreenProps {
  readonly seat: Seat;
  /** From a link to this same table that the member has opened. */
  readonly invitation: string | undefined;
}

export function TableScreen({ seat, invitation }: TableScreenProps): ReactNode {
  const today = useToday() ?? localDate();
  const asked = useSearchParam('day');
  const table = useTable(seat, isDate(asked) && asked < today ? asked : today, invitation);
  const { view: sight, failure } = table;
  const view = asMember(sight);

  if (sight && !view) {
    const why = sight.role;
    return (
      <div className="table-narrow">
        <h1>{t('heading')}</h1>
        <p role="status">{t('gone', { why })}</p>
        {why === 'replaced' ? (
          <ForgetButton seat={seat} />
        ) : (
          <Button onClick={() => void forget(seat)}>{t('forget')}</Button>
        )}
      </div>
    );
  }
  return (
    <>
      <div className="table-head" aria-busy={!view && !failure}>
        <h1>{view ? titleOf(view) : t('heading')}</h1>
        {view && <Options seat={seat} view={view} send={table.send} />}
      </div>
      {failure && <Trouble seat={seat} table={table} failure={failure} />}
      {view && (
        <>
          {notesOn(table, view, today).map((note) => (
            <p key={note} className="table-note">
              {note}
            </p>
          ))}
          <div className="table-panels">
            <DayPanel view={view} today={today} />
            <Invite seat={seat} view={view} />
            <Winners view={view} today={today} />
          </div>
          <RoundDialog seat={seat} view={view} />
        </>
      )}
    </>
  );
}
