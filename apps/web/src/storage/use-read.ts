import { useEffect, useState } from 'react';
import { watchDatabase } from '../platform/database.ts';

/** The last answer of a reader of the database, kept up to date with every tab, and who gave it. */
export function useRead<Value>(
  read: () => Promise<Value>,
): { by: unknown; value: Value } | undefined {
  const [last, setLast] = useState<{ by: unknown; value: Value }>();
  useEffect(() => {
    let isWanted = true;
    let isReading = false;
    let changes = 0;
    // A sync makes dozens of changes in a row. Those that come during a read share the next one.
    async function refresh(): Promise<void> {
      const seen = changes;
      isReading = true;
      const value = await read().finally(() => (isReading = false));
      if (!isWanted) return;
      if (seen === changes) setLast({ by: read, value });
      else await refresh();
    }
    void refresh();
    const stop = watchDatabase(() => {
      changes++;
      if (!isReading) void refresh();
    });
    return () => {
      isWanted = false;
      stop();
    };
  }, [read]);
  return last;
}
