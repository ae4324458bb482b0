import { useEffect, useState } from 'react';
import { watchDatabase } from '../../platform/database.ts';
import type { Summary } from '../../storage/summary.ts';

/** What a reader gives, kept up to date with every tab; `undefined` until it first answers. */
export function useResults(read: () => Promise<Summary[]>): readonly Summary[] | undefined {
  const [results, setResults] = useState<readonly Summary[]>();
  useEffect(() => {
    let latest = 0;
    const refresh = (): void => {
      const ticket = ++latest;
      void read().then((summaries) => ticket === latest && setResults(summaries));
    };
    refresh();
    const stop = watchDatabase(refresh);
    return () => {
      latest++;
      stop();
    };
  }, [read]);
  return results;
}
