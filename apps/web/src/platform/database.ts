import { deleteDB, openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { isErased } from './storage.ts';

const NAME = 'parlour';
const VERSION = 3;
const STORES = ['summaries', 'logs', 'lists', 'reports', 'items', 'device', 'unsent'] as const;
/** A request to open the database can go unanswered for ever, as when a frozen tab holds it. */
const TIMEOUT_MS = 8000;

type StoreName = (typeof STORES)[number];

/** Records are `unknown`: whoever reads one checks it. */
type Schema = {
  [Name in StoreName]: { key: IDBValidKey; value: unknown; indexes: { day: string; id: string } };
};

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  StoreName[],
  Mode
>;

/** For work that only reads. */
export type AnyTransaction = Transaction | Transaction<'readonly'>;

/** What a failure of this module means for the player, as `reportStorage` names it. */
export function problemOf(error: unknown): 'newer' | 'unsaved' {
  return error instanceof DOMException && error.name === 'VersionError' ? 'newer' : 'unsaved';
}

function withTimeout<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database did not answer.')), TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

type Abortable = Pick<Transaction, 'abort' | 'done'>;

function abort(transaction: Abortable): void {
  // A transaction that has failed, or is already committing, throws when it is aborted.
  try {
    transaction.abort();
  } catch {}
}

/** Safari freezes a page that is left, and its unfinished transaction would hold up every other page. */
function abortIfFrozen(transaction: Abortable): void {
  const onHide = (event: PageTransitionEvent): void => {
    if (event.persisted) abort(transaction);
  };
  const stop = (): void => removeEventListener('pagehide', onHide);
  addEventListener('pagehide', onHide);
  transaction.done.then(stop, stop);
}

/** A connection lasts for one transaction, so no idle tab holds up an upgrade or an erasure. */
async function transact<Mode extends 'readonly' | 'readwrite', Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  const opening: Promise<IDBPDatabase<Schema>> = openDB<Schema>(NAME, VERSION, {
    upgrade(database, oldVersion, _newVersion, transaction) {
      abortIfFrozen(transaction);
      // Each version has a step of its own, so that a database of any age catches up.
      if (oldVersion < 1) {
        for (const name of ['summaries', 'logs', 'lists'] as const) {
          const store = database.createObjectStore(name, { keyPath: 'id' });
          if (name === 'summaries') store.createIndex('day', 'day');
        }
      }
      if (oldVersion < 2) database.createObjectStore('reports', { keyPath: 'id' });
      if (oldVersion < 3) {
        for (const name of ['items', 'device'] as const)
          database.createObjectStore(name, { keyPath: ['kind', 'id'] }).createIndex('id', 'id');
        database.createObjectStore('unsent', { autoIncrement: true });
      }
    },
    blocking: () => void opening.then((database) => database.close()),
  });
  const database = await withTimeout(opening);
  try {
    const transaction = database.transaction([...STORES], mode);
    abortIfFrozen(transaction);
    const working = work(transaction).catch((error: unknown) => {
      abort(transaction);
      throw error;
    });
    const [value] = await Promise.all([working, transaction.done]);
    return value;
  } finally {
    database.close();
  }
}

/**
 * Firefox refuses a channel where storage is blocked, but then the database cannot change either.
 */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return undefined;
  }
}

function tellWatchers(): void {
  const channel = openChannel();
  channel?.postMessage('changed');
  channel?.close();
}

/** Reads in one transaction. It rejects if the database is missing, blocked or newer. */
export function readDatabase<Value>(
  work: (transaction: Transaction<'readonly'>) => Promise<Value>,
): Promise<Value> {
  return transact('readonly', work);
}

/** Writes all or nothing. `work` may await only the transaction's own requests. */
export async function changeDatabase<Value>(
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const value = await transact('readwrite', (transaction) =>
    isErased() ? Promise.reject(new Error('The data has been erased.')) : work(transaction),
  );
  tellWatchers();
  return value;
}

/** Removes the database, whatever its version. Where there can be none, there is nothing to do. */
export async function eraseDatabase(): Promise<void> {
  try {
    if (globalThis.indexedDB) await withTimeout(deleteDB(NAME));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'SecurityError')) throw error;
  }
  tellWatchers();
}

/** Calls back after a change by any tab, this one included, and on a page restored by Back. */
export function watchDatabase(onChange: () => void): () => void {
  const channel = openChannel();
  const onShow = (event: PageTransitionEvent): void => {
    if (event.persisted) onChange();
  };
  channel?.addEventListener('message', onChange);
  addEventListener('pageshow', onShow);
  return () => {
    channel?.close();
    removeEventListener('pageshow', onShow);
  };
}
