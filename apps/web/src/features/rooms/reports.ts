import type { RoomResult, RoomView } from '@parlour/core/room';
import type { Connection } from '@parlour/games/room';
import { portalText } from '../../shell/text.ts';
import { SHARED_GAMES } from '../lists/list.ts';
import {
  findReport,
  keepReport,
  mergePupils,
  type ClassResults,
  type PupilResult,
} from '../reports/report.ts';
import { traitsOf } from './games.ts';

const t = portalText('rooms');

const GATHER_MS = 300;
/** Nothing is lost in between: the room has the results, and the report's page asks it too. */
const KEEP_MS = 5000;

export interface RoomReport extends ClassResults {
  readonly id: string;
}

/** Whether a room is for a class, rather than for fun. */
function keepsReports({ pace, title, totals }: RoomView): boolean {
  const games = Object.keys(totals);
  return pace === 'own' || title !== null || games.some((game) => traitsOf(game).offersReport);
}

/** How the id of each of a room's reports begins. */
export const reportPrefix = (code: string): string => `room-${code}-`;

const pupilId = (player: number): string => `seat-${player}`;

/** A report replays only the results that it has not seen, which it knows by their identity. */
const pupilResults = new WeakMap<RoomResult, PupilResult>();

function pupilResultOf(result: RoomResult): PupilResult {
  const known = pupilResults.get(result) ?? { save: result.save, helped: result.helped };
  pupilResults.set(result, known);
  return known;
}

function reportOf(
  code: string,
  view: RoomView,
  game: ClassResults['game'],
  played: readonly RoomResult[],
): RoomReport[] {
  const [first] = played;
  if (!first) return [];
  const { match } = first;
  const seats = [...view.players, ...view.gone.filter(({ removed }) => !removed)];
  const pupils = [...new Map(seats.map(({ id, name }) => [id, name]))].flatMap(([id, name]) => {
    const results = played.filter(({ player }) => player === id).map(pupilResultOf);
    // Someone who came for a later game is no part of an earlier one.
    return results.length > 0 || match === view.match ? { id: pupilId(id), name, results } : [];
  });
  const title = view.title ?? t('roomNamed', { code });
  return [
    {
      id: `${reportPrefix(code)}${view.openedAt}-${game}${match > 1 ? `-${match}` : ''}`,
      name: match > 1 ? t('reportAgain', { name: title, match }) : title,
      game,
      openedAt: view.openedAt,
      language: (first.save?.deal as { language?: string } | undefined)?.language,
      // The saves name the entries: the host's screen is told of none before it has been played.
      entries: [],
      ...(view.pace === 'own' && { total: view.totals[game] }),
      pupils,
    },
  ];
}

/** A room's results as class reports: one for each game of words, and again for each "Play again". */
export function reportsOf(code: string, connection: Connection): RoomReport[] {
  const { view, results } = connection.getState();
  if (!view || !keepsReports(view)) return [];
  const inOrder = [...results].sort((a, b) => a.round - b.round);
  return [...new Set(inOrder.map(({ match }) => match))].flatMap((match) =>
    SHARED_GAMES.flatMap((game) => {
      const played = inOrder.filter(
        (result) => result.match === match && result.save?.game === game,
      );
      return reportOf(code, view, game, played);
    }),
  );
}

/** Work that the kept report has and the room lacks stays: the room's store may be behind. */
async function keep({ id, ...report }: RoomReport, { gone }: RoomView): Promise<boolean> {
  const kept = await findReport(id);
  const removed = new Set(gone.flatMap((seat) => (seat.removed ? pupilId(seat.id) : [])));
  const names = new Set(report.pupils.map(({ name }) => name));
  // An earlier release knew a room's pupils by name alone.
  const earlier = (typeof kept === 'string' ? [] : kept.pupils).filter((pupil) =>
    pupil.id === undefined ? !names.has(pupil.name) : !removed.has(pupil.id),
  );
  return keepReport(id, { ...report, pupils: mergePupils(report.pupils, earlier) });
}

/** Stores a room's reports as they stand. False if any could not be stored. */
export async function storeReports(code: string, connection: Connection): Promise<boolean> {
  const view = connection.getState().view as RoomView;
  let isStored = true;
  for (const report of reportsOf(code, connection))
    isStored = (await keep(report, view)) && isStored;
  return isStored;
}

/** A millisecond for each mark, so that a report of any size takes a small share of the page's time. */
function restMs({ players, totals }: RoomView, least: number): number {
  const entries = Object.values(totals).reduce((sum, count) => sum + count, 0);
  return Math.max(least, players.length * entries);
}

/**
 * Calls back soon after the reports change, and then no more often than `leastMs`, or less often
 * for a large class. `flush` calls back at once if anything has changed since.
 */
export function watchReportChanges(
  connection: Connection,
  leastMs: number,
  onChange: () => void,
): { readonly flush: () => void; readonly stop: () => void } {
  const seatsOf = (view: RoomView | null): string =>
    JSON.stringify([view?.players.map(({ name }) => name), view?.gone]);
  let hasChanged = connection.getState().results.length > 0;
  let timer = setTimeout(tick) as ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    if (hasChanged) onChange();
    hasChanged = false;
  }

  function tick(): void {
    const { view } = connection.getState();
    timer = hasChanged && view ? setTimeout(tick, restMs(view, leastMs)) : undefined;
    flush();
  }

  const unsubscribe = connection.subscribe(({ view, results }, before) => {
    const isSame = results === before.results && seatsOf(view) === seatsOf(before.view);
    if (isSame || results.length === 0) return;
    hasChanged = true;
    // Results come in several messages, and this lets them gather.
    timer ??= setTimeout(tick, GATHER_MS);
  });
  return {
    flush,
    stop() {
      unsubscribe();
      clearTimeout(timer);
    },
  };
}

/**
 * Keeps a room's reports on this device as they fill, so that they outlast the room. The
 * function that it returns stops it.
 */
export function keepReports(code: string, connection: Connection): () => void {
  const stopped = new AbortController();
  let keeping: Promise<unknown> = Promise.resolve();

  const { flush, stop } = watchReportChanges(connection, KEEP_MS, () => {
    keeping = keeping.then(() => storeReports(code, connection)).catch(console.warn);
  });
  const unsubscribe = connection.subscribe(({ view, status }) => {
    if (status === 'closed' || view?.phase === 'ended') flush();
  });
  document.addEventListener('visibilitychange', flush, stopped);
  return () => {
    flush();
    stop();
    unsubscribe();
    stopped.abort();
  };
}
