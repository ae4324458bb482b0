// What an operator can do to the store. A server may be running: it notices by reading its logs.
import { existsSync } from 'node:fs';
import { parseRoomCode } from '@parlour/core/room';
import { readBackup, writeBackup } from './backup-file.ts';
import { bytesOf, TOMBSTONE } from './log.ts';
import { KINDS } from './logs/kinds.ts';
import type { Options, Task } from './options.ts';
import { deleteRoom } from './rooms/rooms.ts';
import { fileOf } from './store/lmdb-file.ts';
import { openStore, placeOf } from './store/open.ts';
import { isRoom, type Store } from './store/store.ts';

const things = (count: number): string => `${count} ${count === 1 ? 'thing' : 'things'}`;
const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

async function withStore(
  options: Options,
  work: (store: Store) => Promise<string>,
): Promise<string> {
  const unusable = (error: Error): never => {
    throw new Error(`The store in ${placeOf(options)} cannot be used (${error.message}).`);
  };
  const store = await openStore(options).catch(unusable);
  try {
    await store.usage().catch(() => store.check().catch(unusable));
    return await work(store);
  } finally {
    await store.close();
  }
}

/** A mistyped folder must not pass for an empty store. */
async function withExistingStore(
  options: Options,
  work: (store: Store) => Promise<string>,
): Promise<string> {
  if (options.redis || existsSync(fileOf(options.data))) return withStore(options, work);
  throw new Error(`Nothing is kept in ${options.data}. Give the server's own --data or --redis.`);
}

const has = async (store: Store, name: string): Promise<boolean> =>
  (await store.read(name, 0, 1)).length > 0;

async function isBackup(file: string): Promise<boolean> {
  const logs = readBackup(file);
  const isReadable = await logs.next().then(Boolean, () => false);
  await logs.return(undefined);
  return isReadable;
}

async function backup(options: Options, file: string): Promise<string> {
  if (!options.force && existsSync(file) && !(await isBackup(file)))
    throw new Error(`${file} is there already, and is no backup. Add --force to overwrite it.`);
  return withExistingStore(options, async (store) => {
    const count = await writeBackup(file, store.all()).catch((error: Error) => {
      throw new Error(`${file} was not written (${error.message}).`);
    });
    return `Copied ${things(count)} from ${placeOf(options)} to ${file}`;
  });
}

async function restore(options: Options, file: string): Promise<string> {
  // The whole file is read first, so that a damaged one changes nothing.
  const names: string[] = [];
  for await (const { name, expiresAt } of readBackup(file))
    if (expiresAt > Date.now()) names.push(name);

  return withStore(options, async (store) => {
    const place = placeOf(options);
    let clashes = 0;
    for (const name of names) if (await has(store, name)) clashes++;
    if (clashes > 0 && !options.force) {
      throw new Error(
        `${place} already has ${things(clashes)} of this backup, so nothing was restored. Add --force to overwrite them.`,
      );
    }
    let [restored, expired] = [0, 0];
    for await (const { name, entries, expiresAt } of readBackup(file)) {
      if (expiresAt <= Date.now()) expired++;
      else if (await store.replace(name, options.force ? null : 0, entries, expiresAt)) restored++;
    }
    const left = expired > 0 ? `, and left out ${expired} that had expired` : '';
    return `Restored ${things(restored)} to ${place}${left}`;
  });
}

function list(options: Options): Promise<string> {
  return withExistingStore(options, async (store) => {
    const found: { bytes: number; cells: string[] }[] = [];
    for await (const { name, entries, expiresAt } of store.all()) {
      if (entries[0] === TOMBSTONE) continue;
      const bytes = bytesOf(entries);
      const kindAndCode = isRoom(name) ? ['rooms', name] : name.split('/');
      const until = new Date(expiresAt).toISOString().slice(0, 10);
      found.push({ bytes, cells: [...kindAndCode, kB(bytes), String(entries.length), until] });
    }
    found.sort((a, b) => b.bytes - a.bytes);
    const heading = ['Kind', 'Code', 'Size', 'Entries', 'Kept until'];
    const rows = [heading, ...found.map(({ cells }) => cells)];
    const widths = heading.map((_, n) =>
      rows.reduce((most, row) => Math.max(most, row[n]?.length ?? 0), 0),
    );
    const lines = rows.map((row) =>
      row
        .map((cell, n) => cell.padEnd(widths[n] ?? 0))
        .join('  ')
        .trimEnd(),
    );
    const total = kB(found.reduce((sum, { bytes }) => sum + bytes, 0));
    return [...lines, `${things(found.length)}, ${total}, in ${placeOf(options)}`].join('\n');
  });
}

/** The names that a code may stand for. A kind before it, as in `classes/ABCDEF`, narrows them. */
function namesFor(typed: string): string[] {
  const [code = '', only] = typed.split('/').reverse();
  const spellings = new Set([code, code.replaceAll(/[\s-]/g, '').toUpperCase()]);
  const logs = Object.entries(KINDS)
    .filter(([kind]) => kind === (only ?? kind))
    .flatMap(([kind, { id }]) =>
      [...spellings].filter((each) => id.test(each)).map((each) => `${kind}/${each}`),
    );
  const room = (only ?? 'rooms') === 'rooms' && parseRoomCode(code);
  return room ? [room, ...logs] : logs;
}

function remove(options: Options, code: string): Promise<string> {
  return withExistingStore(options, async (store) => {
    const found: string[] = [];
    for (const name of namesFor(code)) {
      const [first = TOMBSTONE] = await store.read(name, 0, 1);
      if (first !== TOMBSTONE) found.push(name);
    }
    const [name] = found;
    const shown = found.map((each) => (isRoom(each) ? `rooms/${each}` : each)).join(' or ');
    if (!name) throw new Error(`Nothing has the code ${code}. "parlour list" shows what is kept.`);
    if (found.length > 1) throw new Error(`Several things have that code. Give ${shown}.`);
    if (isRoom(name)) await deleteRoom(store, name, options.limits.lifetimeMs);
    else await store.replace(name, null, [TOMBSTONE], Date.now() + options.limits.keepMs);
    return `Deleted ${shown}`;
  });
}

/** Each resolves to what to print, or rejects with why it did nothing. */
export const TASKS: Readonly<
  Record<Task, (options: Options, argument: string) => Promise<string>>
> = {
  backup,
  restore,
  list,
  delete: remove,
};
