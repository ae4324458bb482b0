import { accessSync, constants } from 'node:fs';
import { open } from 'lmdb';
import { bytesOf, shareIn } from '../log.ts';
import { prepareFile } from './lmdb-file.ts';
import { isRoom, type Store, type Usage } from './store.ts';

/** Where names pass from rooms' codes to other logs' kinds. */
const FIRST_KIND = 'a';
/** After a write has failed, the next waits this long. */
const REST_MS = 1000;

/**
 * A turn's writes share one commit. LMDB's own batching by turn does that too, but makes a promise
 * that nobody can handle, and a full disk rejects it.
 */
const BATCHING = { eventTurnBatching: false, txnStartThreshold: Infinity };

/** When a log expires and, if it is in a share, which and its size. */
type Header = number | readonly [expiresAt: number, share: number, bytes: number];

const partsOf = (header: Header = Infinity): readonly [number, number?, number?] =>
  typeof header === 'number' ? [header] : header;
const isExpired = (header?: Header): boolean => partsOf(header)[0] <= Date.now();

interface PageCounts {
  readonly pageSize: number;
  readonly treeBranchPageCount: number;
  readonly treeLeafPageCount: number;
  readonly overflowPages: number;
}

/** The embedded store, in one file of a folder. */
export function openLmdbStore(folder: string): Store {
  const root = open({ path: prepareFile(folder), ...BATCHING });
  const entries = root.openDB<string, [string, number]>({ name: 'entries', encoding: 'string' });
  // A log's version is its length.
  const logs = root.openDB<Header, string>({ name: 'rooms', useVersions: true });
  const shares = root.openDB<true, [share: number, name: string]>({ name: 'shares' });
  const trial = root.openDB<Buffer, number>({ name: 'trial', encoding: 'binary' });
  /** The last write that failed, until one of its size succeeds. */
  let failure: { error: Error; bytes: number; at: number } | undefined;

  const hasExpired = (name: string): boolean => isExpired(logs.get(name));
  const lengthOf = (name: string): number => logs.getEntry(name)?.version ?? 0;
  const endsWith = (name: string, n: number, last: string | undefined): boolean =>
    last === undefined || entries.get([name, n - 1]) === last;

  async function written<Result>(bytes: number, write: () => Promise<Result>): Promise<Result> {
    // LMDB prints each failure, which would add to a disk that is already full.
    if (failure && performance.now() - failure.at < REST_MS) throw failure.error;
    try {
      const result = await write();
      if (result !== false && bytes >= (failure?.bytes ?? 0)) failure = undefined;
      return result;
    } catch (error) {
      const { commitError } = error as { commitError?: Promise<never> };
      // It rejects with the cause, unless another failure has already taken that.
      const cause = await Promise.race([commitError, new Promise(setImmediate)]).catch(
        (reason: unknown) => reason,
      );
      failure = { error: (cause ?? error) as Error, bytes, at: performance.now() };
      throw failure.error;
    }
  }

  /** For use inside a transaction. */
  function remove(name: string): void {
    const [, share] = partsOf(logs.get(name));
    if (share !== undefined) shares.removeSync([share, name]);
    for (let n = lengthOf(name) - 1; n >= 0; n--) entries.removeSync([name, n]);
    logs.removeSync(name);
  }

  const removeIf = (name: string, isDue: () => boolean): Promise<void> =>
    written(0, () => root.transaction(() => (isDue() ? remove(name) : undefined)));

  /** The promise of the transaction or the condition around it covers these writes too. */
  function put(
    name: string,
    n: number,
    added: readonly string[],
    expiresAt: number,
    before: Header | undefined,
  ): void {
    const [, formerShare, formerBytes = 0] = partsOf(before);
    const share = (n === 0 ? shareIn(added[0]) : undefined) ?? formerShare;
    const bytes = bytesOf(added) + (n === 0 ? 0 : formerBytes);
    const header: Header = share === undefined ? expiresAt : [expiresAt, share, bytes];
    added.forEach((entry, at) => void entries.put([name, n + at], entry));
    void logs.put(name, header, n + added.length);
    if (n === 0 && share !== undefined) void shares.put([share, name], true);
  }

  function usageOf(share: number): Usage {
    const usage = { rooms: 0, logs: 0, bytes: 0 };
    for (const [, name] of shares.getKeys({ start: [share], end: [share + 1] })) {
      usage[isRoom(name) ? 'rooms' : 'logs']++;
      usage.bytes += partsOf(logs.get(name))[2] ?? 0;
    }
    return usage;
  }

  return {
    async append(name, n, added, expiresAt, last) {
      const before = logs.get(name);
      if (isExpired(before)) await removeIf(name, () => hasExpired(name));
      if (!endsWith(name, n, last)) return false;
      const write = (): void => put(name, n, added, expiresAt, n === 0 ? undefined : before);
      return written(bytesOf(added), () =>
        n === 0 ? logs.ifNoExists(name, write) : logs.ifVersion(name, n, write),
      );
    },
    replace: (name, n, whole, expiresAt, last) =>
      written(bytesOf(whole), () =>
        root.transaction(() => {
          const length = hasExpired(name) ? 0 : lengthOf(name);
          if (n !== null && (length !== n || !endsWith(name, n, last))) return false;
          const before = length > 0 ? logs.get(name) : undefined;
          remove(name);
          put(name, 0, whole, expiresAt, before);
          return true;
        }),
      ),
    async read(name, n, limit) {
      if (hasExpired(name)) return [];
      const range = entries.getRange({ start: [name, n], end: [name, n + limit] });
      return Array.from(range, ({ value }) => value);
    },
    async *all() {
      const transaction = root.useReadTransaction();
      try {
        for (const { key: name, value: header } of logs.getRange({ transaction })) {
          if (isExpired(header)) continue;
          const [expiresAt] = partsOf(header);
          const range = entries.getRange({ start: [name, 0], end: [name, Infinity], transaction });
          yield { name, expiresAt, entries: Array.from(range, ({ value }) => value) };
        }
      } finally {
        transaction.done();
      }
    },
    expire: (name) => removeIf(name, () => true),
    async sweep() {
      const expired = Array.from(logs.getRange().filter(({ value }) => isExpired(value)));
      await Promise.all(expired.map(({ key }) => removeIf(key, () => hasExpired(key))));
    },
    async usage(share) {
      if (share !== undefined) return usageOf(share);
      const pages = entries.getStats() as PageCounts;
      const rooms = logs.getCount({ end: FIRST_KIND });
      return {
        rooms,
        logs: (logs.getStats() as { entryCount: number }).entryCount - rooms,
        bytes:
          pages.pageSize *
          (pages.treeBranchPageCount + pages.treeLeafPageCount + pages.overflowPages),
      };
    },
    async check() {
      accessSync(folder, constants.W_OK);
      if (!failure) return;
      // A small write may fit in a freed page when the disk is still full.
      const { bytes } = failure;
      await written(bytes, () => trial.put(0, Buffer.alloc(bytes + 65_536)));
      await written(0, () => trial.remove(0));
    },
    // After a failed write LMDB would wait for ever for it to be flushed.
    close: async () => (failure ? undefined : root.close()),
  };
}
