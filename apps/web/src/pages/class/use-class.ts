import { useCallback, useEffect, useMemo, useState } from 'react';
import { fileReports, type Doubt } from '../../features/class/filing.ts';
import { gradebookOf, type Gradebook } from '../../features/class/gradebook.ts';
import {
  assignments,
  claims,
  groupOf,
  keys,
  marks,
  pupils,
  seats,
  type ClassRecord,
  type KeyRecord,
} from '../../features/class/records.ts';
import { syncClass } from '../../features/class/teacher-log.ts';
import type { LogFailure } from '../../features/logs/client.ts';
import { useReports, watchReports } from '../../features/reports/report.ts';
import { pollWhileShown } from '../../platform/clock.ts';
import { useToday } from '../../shell/dates.ts';
import { useItems } from '../../storage/items.ts';

const POLL_MS = 15_000;

/** A class, as each of its screens needs it. */
export interface OpenClass {
  readonly record: ClassRecord;
  readonly key: KeyRecord | undefined;
  readonly book: Gradebook;
  readonly today: string;
  readonly groups: readonly string[];
  readonly doubts: readonly Doubt[];
  /** Why the server was not reached the last time. */
  readonly failure: LogFailure | null;
  readonly setFailure: (failure: LogFailure | null) => void;
}

/** Reads a class, and keeps it in step with its server and its reports. `undefined` until it has been read. */
export function useClass(record: ClassRecord): OpenClass | undefined {
  const { id, updatedAt } = record;
  const prefix = `${id}/`;
  const [register, set, all] = [
    useItems(pupils, prefix),
    useItems(assignments, prefix),
    useItems(marks, prefix),
  ];
  const seated = useItems(seats, prefix);
  const claimed = useItems(claims, prefix);
  const ownKeys = useItems(keys, prefix);
  const reports = useReports();
  const today = useToday();
  const [failure, setFailure] = useState<LogFailure | null>(null);
  const [doubts, setDoubts] = useState<readonly Doubt[]>([]);
  const book = useMemo(
    () => (register && set && all && today ? gradebookOf(register, set, all, today) : undefined),
    [register, set, all, today],
  );

  // Any write to the database gives new record objects, so the effect below depends on this text instead.
  const edits =
    book &&
    seated &&
    claimed &&
    JSON.stringify([
      updatedAt,
      register?.map((each) => each.updatedAt),
      set?.map((each) => [each.updatedAt, each.reports]),
      seated.length,
      claimed.map((each) => [each.id, each.owner]),
    ]);
  const reported = reports && JSON.stringify(reports.map((each) => each.updatedAt));
  const update = useCallback(async () => {
    setDoubts(await fileReports(id));
    setFailure(await syncClass(id));
  }, [id]);

  useEffect(watchReports, []);
  useEffect(() => {
    if (!edits || !reported) return undefined;
    const stop = pollWhileShown(POLL_MS, update);
    const first = setTimeout(() => void update());
    return () => {
      clearTimeout(first);
      stop();
    };
  }, [update, edits, reported]);

  if (!book || !today || !ownKeys) return undefined;
  const groups = [...new Set(register?.map(groupOf))].filter(Boolean).sort();
  return { record, key: ownKeys[0], book, today, groups, doubts, failure, setFailure };
}
