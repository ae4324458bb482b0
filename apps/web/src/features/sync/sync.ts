// One sync: send what is queued, merge what is new, and keep the log short. Each step may be
// repeated, by this tab or another, since the merge takes anything twice without harm.
import * as v from 'valibot';
import { randomToken } from '../../platform/device.ts';
import { createDeviceItems } from '../../storage/items.ts';
import { readLink } from '../../storage/link.ts';
import { BackupError, loadRules, same } from '../backup/check.ts';
import { merge } from '../backup/merge.ts';
import { fileOutbox } from '../results/outbox.ts';
import { seal, sealAll, type Sealed } from './entries.ts';
import {
  adding,
  ask,
  readEntries,
  SyncError,
  type Answer,
  type Incoming,
  type Request,
} from './incoming.ts';
import { secretsOf } from './key.ts';
import { everything, markSent, queueMissing, readUnsent } from './outgoing.ts';
import { changedRecords, markLeftRounds, sharedAmong, sharedSchema } from './records.ts';

/** A log is replaced by a snapshot at this many entries, or once it is a third full. */
const MOST_ENTRIES = 1000;
/** Each pass sends what the last one's merge gave rise to. Any more waits for the next sync. */
const MOST_PASSES = 8;

const bookmarkSchema = v.object({
  /** The log's id. */
  id: v.string(),
  cursor: v.nullable(v.string()),
  lastEntry: v.optional(v.string()),
  entries: v.number(),
  /** The size of all that this device had when it last measured. */
  snapshotBytes: v.number(),
  shared: sharedSchema,
  /** The entries of this log that could not be read. */
  damaged: v.array(v.string()),
  /** Whether something here has been too large to send. */
  hasTooLarge: v.boolean(),
  /** Whether the log still holds the bytes of something that this device has deleted. */
  holdsDeleted: v.boolean(),
});

/** How far this device has got with a log. It is kept beside the data, so neither outlives the other. */
type Bookmark = v.InferOutput<typeof bookmarkSchema>;

export const bookmarks = createDeviceItems('sync/bookmark', bookmarkSchema);

async function bookmarkIn(id: string): Promise<Bookmark> {
  const found = await bookmarks.find(id);
  if (found === 'unavailable') throw new SyncError({ reason: 'unsaved' });
  if (typeof found === 'object') return found;
  return {
    id,
    cursor: null,
    entries: 0,
    snapshotBytes: 0,
    shared: {},
    damaged: [],
    hasTooLarge: false,
    holdsDeleted: false,
  };
}

/** Whether a sync would send anything. It asks nothing of the server. */
export async function hasChanges(key: string): Promise<boolean> {
  const { things, ended } = changedRecords((await bookmarkIn(secretsOf(key).id)).shared);
  return things.length + ended.length > 0 || (await readUnsent()).through !== undefined;
}

/** A whole log that has been read already, to show the player what linking would merge. */
export interface Preview {
  readonly answer: Answer;
  readonly incoming: Incoming;
}

export interface SyncOptions {
  /** Makes the log if the server has none. Only the player can ask for that. */
  readonly create?: boolean;
  readonly preview?: Preview;
}

export interface Synced {
  readonly bookmark: Bookmark;
  /** Whether it met a damaged entry that this device had not met before. */
  readonly foundDamage: boolean;
  readonly sentBytes: number;
}

/** Rejects with a `SyncError`. It stops short, and stores no more, once the device has another key. */
export async function syncOnce(key: string, { create, preview }: SyncOptions): Promise<Synced> {
  const secrets = secretsOf(key);
  let bookmark = await bookmarkIn(secrets.id);
  let last: Answer | undefined;
  let foundDamage = false;
  let sentBytes = 0;
  let isFull = false;
  let owesResendRequest = false;

  function checkLink(): void {
    if (readLink()?.key !== key) throw new DOMException('The link has ended.', 'AbortError');
  }

  async function note(changes: Partial<Bookmark>): Promise<void> {
    const next = { ...bookmark, ...changes };
    checkLink();
    if (!same(next, bookmark) && !(await bookmarks.save(next)))
      throw new SyncError({ reason: 'unsaved' });
    bookmark = next;
  }

  async function take(answer: Answer, incoming: Incoming): Promise<void> {
    const { entries, isWhole } = (last = answer);
    const { results, lists, reports, items, records, requests } = incoming;
    checkLink();
    if (requests.has('erase')) throw new SyncError({ reason: 'erased' });
    // Before the merge, while a new device has next to nothing to compare.
    if (isWhole) await queueMissing(incoming);
    if ([results, lists, reports, items, records].some(({ length }) => length > 0))
      await merge(incoming, await loadRules(), 'device');

    // The server counts the entries that it cannot read itself, and cannot name them.
    const unnamed = Array.from({ length: answer.damaged }, (_, index) => `${index}`);
    const damaged = [...incoming.damaged, ...unnamed];
    if (damaged.some((id) => !bookmark.damaged.includes(id)))
      foundDamage = owesResendRequest = true;
    const unknown = Object.entries(bookmark.shared).map(([each, state]) => [
      each,
      { ...state, print: -1 },
    ]);
    // The cursor is stored last, so whatever is cut short before this is done again.
    await note({
      // Reading the whole log again shows what it lacks.
      cursor: requests.has('resend') && !isWhole ? null : answer.cursor,
      lastEntry: entries.at(-1)?.id ?? (isWhole ? undefined : bookmark.lastEntry),
      entries: (isWhole ? 0 : bookmark.entries) + entries.length,
      shared: {
        ...(isWhole ? Object.fromEntries(unknown) : bookmark.shared),
        ...sharedAmong(records),
      },
      damaged: [...new Set([...(isWhole ? [] : bookmark.damaged), ...damaged])],
    });
  }

  /** False if the log had to be read afresh, or must be: what was being sent is then out of date. */
  async function exchange(request: Request = {}): Promise<boolean> {
    checkLink();
    const answer = await ask(secrets, { cursor: bookmark.cursor, ...request });
    const [sent] = request.commands ?? [];
    if (answer.wasRefused && sent?.command.type === 'add')
      throw new SyncError({ reason: 'malformed' });
    if (sent?.command.type === 'add') sentBytes += sent.command.data.length;
    const news = answer.entries.filter(({ id }) => answer.isWhole || id !== sent?.id);
    await take(answer, await readEntries(secrets, news));
    return !answer.isWhole && bookmark.cursor !== null;
  }

  async function send(entries: Iterable<Sealed> | AsyncIterable<Sealed>): Promise<boolean> {
    for await (const entry of entries) {
      if (entry === 'too-large') await note({ hasTooLarge: true });
      else if (!(await exchange({ commands: [adding(entry)] }))) return false;
    }
    return true;
  }

  /** False if there was nothing to send. */
  async function sendChanges(): Promise<boolean> {
    await fileOutbox();
    const records = changedRecords(bookmark.shared);
    if (records.ended.length > 0) await markLeftRounds(records.ended);
    const { things, deletes, through } = await readUnsent();
    if (deletes && bookmark.entries > 0) await note({ holdsDeleted: true });
    const all = [...things, ...records.things];
    const before = bookmark.shared;
    if (!(await send(sealAll(secrets, all)))) return true;
    if (through !== undefined) await markSent(through);
    const arrived = Object.entries(bookmark.shared).filter(
      ([each, state]) => state !== before[each],
    );
    await note({ shared: { ...records.shared, ...Object.fromEntries(arrived) } });
    return all.length > 0;
  }

  function isOverdue({ bytes, maxBytes }: Answer): boolean {
    const { holdsDeleted, entries, snapshotBytes } = bookmark;
    const mostBytes = isFull ? 1.05 * snapshotBytes : Math.max(maxBytes / 3, 1.5 * snapshotBytes);
    return holdsDeleted || entries > MOST_ENTRIES || bytes > mostBytes;
  }

  /** Adds all that is here, then removes the entries that were read before. Later ones stay. */
  async function compact({ bytes, maxBytes }: Answer, through: string): Promise<void> {
    const snapshot: Sealed[] = [];
    for await (const entry of sealAll(secrets, await everything())) snapshot.push(entry);
    const snapshotBytes = JSON.stringify(snapshot).length;
    const room = 0.95 * maxBytes;
    if (snapshotBytes > room) {
      // Until something else is deleted, there is no use in measuring again.
      await note({ snapshotBytes, holdsDeleted: false, entries: 0 });
      throw new SyncError({ reason: 'log-full' });
    }
    // With no room for both, the log is emptied first, and devices then send what it lacks.
    if (bytes + snapshotBytes < room && !(await send(snapshot))) return;
    await exchange({ commands: [{ id: randomToken(), command: { type: 'rewrite', through } }] });
    if (!last?.wasRefused) await note({ snapshotBytes, holdsDeleted: false });
    isFull = false;
  }

  function unlessRoomCanBeMade(error: unknown): false {
    isFull = error instanceof SyncError && error.problem.reason === 'log-full';
    if (isFull && last && isOverdue(last)) return false;
    throw error;
  }

  /** False once there is nothing left to do. */
  async function step(): Promise<boolean> {
    // Reading comes first, so that a device that cannot merge does not send the same over and over.
    if (!last || bookmark.cursor === null) await exchange();
    else if (await sendChanges().catch(unlessRoomCanBeMade)) return true;
    else if (owesResendRequest) {
      owesResendRequest = false;
      await send([seal(secrets, { request: 'resend' })]);
    } else if (bookmark.lastEntry && isOverdue(last)) await compact(last, bookmark.lastEntry);
    else return false;
    return true;
  }

  try {
    if (preview) await take(preview.answer, preview.incoming);
    if (create) await exchange({ create, cursor: null });
    for (let pass = 0; pass < MOST_PASSES && (await step()); pass++);
  } catch (error) {
    throw error instanceof BackupError ? new SyncError({ reason: 'unsaved' }) : error;
  }
  return { bookmark, foundDamage, sentBytes };
}
