import type { RoomResult, RoomView } from '@parlour/core/room';
import { Switch } from '@parlour/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { SHARED_GAMES } from '../../features/lists/list.ts';
import { ClassReport } from '../../features/reports/class-report.tsx';
import { keepReport, type ClassResults } from '../../features/reports/report.ts';
import { useRoom, useView, type Visit } from '../../features/rooms/visit.ts';
import { gameName } from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

/** A room's results as class reports: one for each game of words that has been played. */
function classResultsOf(
  name: string,
  players: RoomView['players'],
  results: readonly RoomResult[],
): ClassResults[] {
  return SHARED_GAMES.flatMap((game) => {
    const played = results
      .filter(({ save }) => save.game === game)
      .sort((a, b) => a.round - b.round);
    const [first] = played;
    if (!first) return [];
    const pupils = players.map((player) => ({
      name: player.name,
      results: played
        .filter((result) => result.player === player.id)
        .map(({ save, helped }) => ({ save, helped })),
    }));
    const { language } = first.save.deal as { language?: string };
    // The saves name the entries: the host's screen is told of none before it has been played.
    return [{ name, game, language, entries: [], pupils }];
  });
}

/** Each redrawing replays every save, so the report is updated at most this often. */
const THROTTLE_MS = 1000;

type KeptResults = ClassResults & { readonly id: string };

function reportsOf({ code, connection }: Visit): KeptResults[] {
  const { view, results } = connection.getState();
  const { title, players, openedAt } = view as RoomView;
  return classResultsOf(title ?? t('roomNamed', { code }), players, results).map((report) => ({
    ...report,
    id: `room-${code}-${openedAt}-${report.game}`,
  }));
}

/** The room's reports, as they fill. They are kept on this device too, and so outlast the room. */
function useKeptReports(): readonly KeptResults[] {
  const { visit } = useRoom();
  const [reports, setReports] = useState(() => reportsOf(visit));
  useEffect(() => {
    const names = (view: RoomView | null): string => String(view?.players.map(({ name }) => name));
    const keep = (latest: readonly KeptResults[]): void =>
      latest.forEach((report) => void keepReport(report.id, report));
    let timer: ReturnType<typeof setTimeout> | undefined;
    function update(): void {
      timer = undefined;
      const latest = reportsOf(visit);
      setReports(latest);
      keep(latest);
    }
    const unsubscribe = visit.connection.subscribe(({ view, results }, before) => {
      if (results !== before.results || names(view) !== names(before.view))
        timer ??= setTimeout(update, THROTTLE_MS);
    });
    // Results may have come between the first drawing and now.
    timer = setTimeout(update);
    return () => {
      unsubscribe();
      clearTimeout(timer);
      if (timer) keep(reportsOf(visit));
    };
  }, [visit]);
  return reports;
}

/** For a room at the players' own pace. Games with no words show points alone. */
export function RoomReport(): ReactNode {
  const reports = useKeptReports();
  const [isShown, setShown] = useState(true);
  const { players, total } = useView();
  const scored = players.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
  if (reports.length === 0 && scored.length === 0)
    return <p className="room-waiting">{t('reportToCome')}</p>;
  return (
    <div className="room-report">
      {reports.length > 0 && (
        <Switch label={t('showReport')} checked={isShown} onChange={setShown} />
      )}
      {isShown &&
        reports.map((report) => (
          <section key={report.id} aria-label={gameName(report.game)}>
            <h2>{t('reportOf', { game: gameName(report.game) })}</h2>
            <ClassReport results={report} heading="h3" />
          </section>
        ))}
      {reports.length === 0 && (
        <ul className="room-others" aria-label={t('players')}>
          {scored.map(({ id, name, points }) => (
            <li key={id}>
              <bdi className="room-name" translate="no">
                {name}
              </bdi>
              <strong>{t('outOf', { points, most: total * 100 })}</strong>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** After a list was played together, leads to its report. */
export function ReportLink(): ReactNode {
  const [first] = useKeptReports();
  return (
    first && (
      <a className="pl-button" data-variant="secondary" href={href(`report/?id=${first.id}`)}>
        {t('report')}
      </a>
    )
  );
}
