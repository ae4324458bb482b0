import { describe, test } from 'vitest';
import { openLmdbStore } from '../src/store/lmdb.ts';
import { playThroughFaults, SEED } from './support/faults.ts';
import { LOG_KINDS, writeThroughFaults } from './support/log-faults.ts';
import { scratchFolder } from './support/servers.ts';
import { testStore } from './support/store-suite.ts';

describe('the embedded store', () => {
  testStore(() => {
    const folder = scratchFolder();
    return () => openLmdbStore(folder);
  });

  test.each(['together', 'shared'])(
    `loses and doubles nothing through faults and kill -9, at the pace %s (seed ${SEED})`,
    { timeout: 120_000 },
    async (pace) => {
      const folder = scratchFolder();
      await playThroughFaults({
        pace,
        args: ['--data', folder],
        processes: 1,
        openStore: () => openLmdbStore(folder),
      });
    },
  );

  test.each(LOG_KINDS)(
    'loses and doubles nothing of %s through resends and kill -9',
    { timeout: 120_000 },
    (kind) => writeThroughFaults({ kind, args: ['--data', scratchFolder()], processes: 1 }),
  );
});
