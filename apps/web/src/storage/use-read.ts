import { useEffect, useState } from 'react';
import { watchDatabase } from '../platform/database.ts';

/** The last answer of a reader of the database, kept up to date with every tab, and who gave it. */
export function useRead<Value>(
  read: () => Promise<Value>,
): { by: unknown; value: Value } | undefined {
  const [last, setLast] = useState<{ by: unknown; value: Value }>();
  useEffect(() => {
    let latest = 0;
    const refresh = (): void => {
      const ticket = ++latest;
      void read().then((value) => ticket === latest && setLast({ by: read, value }));
    };
    refresh();
    const stop = watchDatabase(refresh);
    return () => {
      latest++;
      stop();
    };
  }, [read]);
  return last;
}
