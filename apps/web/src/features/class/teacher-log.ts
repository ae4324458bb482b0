// Keeps a class's log on the server in step with the teacher's device, which is the truth.
import { progressOf, type ClassCommand, type HandIn, type TeacherView } from '@parlour/core/class';
import type { LogPage } from '@parlour/core/log';
import * as v from 'valibot';
import { randomToken } from '../../platform/device.ts';
import { createDeviceItems } from '../../storage/items.ts';
import type { LogFailure } from '../logs/client.ts';
import { askLog, removeLog } from '../logs/site.ts';
import { deleteReport, readReports, type Report } from '../reports/report.ts';
import { drawCode } from './card.ts';
import { belongsTo, fileReports } from './filing.ts';
import { contentsOf, fingerprint, whatIsLacking, type Command, type Contents } from './outgoing.ts';
import {
  assignments,
  classes,
  classIdOf,
  isLessonOf,
  keyId,
  keys,
  marks,
  moves,
  seats,
  type KeyRecord,
  type MarksRecord,
} from './records.ts';
import { withToken } from './teacher-token.ts';

/** How far this device has read a class's log, and the `fingerprint` of what it last sent. */
const bookmarks = createDeviceItems(
  'class/bookmark',
  v.object({ id: v.string(), code: v.string(), cursor: v.string(), sent: v.string() }),
);

/** This many of the longest assignments fit in a request. */
const BATCH = 20;

type Page = LogPage<TeacherView, HandIn>;

async function keepHandIns(classId: string, handIns: readonly HandIn[]): Promise<boolean> {
  // Work with no rounds is what a teacher's device credited, and it has that already.
  const received = handIns.filter(({ attempt }) => attempt.rounds.length > 0);
  if (received.length === 0) return true;
  const reaches = new Map((await marks.read(`${classId}/`)).map(({ id, reach }) => [id, reach]));
  const deleted = new Set<string>();
  for (const id of new Set(received.map(({ attempt }) => attempt.assignment)))
    if ((await assignments.find(`${classId}/${id}`)) === 'deleted') deleted.add(id);

  const fresh = new Map<string, HandIn>();
  for (const handIn of received) {
    const { pupil, attempt } = handIn;
    const id = `${classId}/${pupil}/${attempt.assignment}/${attempt.id}`;
    if (deleted.has(attempt.assignment) || progressOf(attempt) <= (reaches.get(id) ?? -1)) continue;
    reaches.set(id, progressOf(attempt));
    fresh.set(id, handIn);
  }
  const records = Array.from(fresh, ([id, { attempt, marks: own }]): MarksRecord => {
    const { startedAt, day, isTrickyOnly } = attempt;
    return { format: 1, id, startedAt, day, isTrickyOnly, reach: progressOf(attempt), ...own };
  });
  return (
    (await moves.save(Array.from(fresh, ([id, { attempt }]) => ({ format: 1, id, attempt })))) &&
    marks.save(records)
  );
}

async function keepSeats({ set }: Contents, view: TeacherView): Promise<void> {
  for (const [room, taken] of Object.entries(view.seats))
    for (const { id } of set.filter((each) => isLessonOf(each, room)))
      await seats.save(
        Object.entries(taken).map(([seat, pupil]) => ({
          format: 1,
          id: `${id}/${room}/${seat}`,
          pupil,
        })),
      );
}

async function exchangeClass(classId: string): Promise<LogFailure | null> {
  const [record, key, bookmark] = await Promise.all([
    classes.find(classId),
    keys.find(keyId(classId)),
    bookmarks.find(keyId(classId)),
  ]);
  if (typeof record === 'string' || typeof key === 'string') return null;
  let cursor = typeof bookmark === 'object' && bookmark.code === key.code ? bookmark.cursor : null;

  /** Sends commands, and keeps every hand-in that is new. */
  const send = async (commands: Command[]): Promise<Page | LogFailure> => {
    const page = await withToken(key, (access) =>
      askLog<ClassCommand, TeacherView, HandIn>(access, { commands, cursor }),
    );
    if ('reason' in page) return page;
    if (!(await keepHandIns(classId, page.entries))) return { reason: 'unavailable' };
    cursor = page.cursor;
    const last = page.more ? await send([]) : page;
    return 'reason' in last ? last : { ...last, refusals: page.refusals };
  };

  const contents = await contentsOf(record);
  const first = await send([]);
  if ('reason' in first) return first;
  await keepSeats(contents, first.view);
  const commands = await whatIsLacking(contents, first.view);
  const refusals: (string | null)[] = [];
  for (let at = 0; at < commands.length; at += BATCH) {
    const page = await send(commands.slice(at, at + BATCH));
    if ('reason' in page) return page;
    refusals.push(...page.refusals);
  }
  await bookmarks.save({
    id: key.id,
    code: key.code,
    cursor: cursor ?? '',
    sent: fingerprint(contents),
  });
  if (refusals.includes('full')) return { reason: 'log-full' };
  return refusals.includes('malformed') ? { reason: 'malformed' } : null;
}

let queue: Promise<unknown> = Promise.resolve();

/** Fetches new hand-ins, and sends what the server lacks. A class that is on no server needs nothing. */
export function syncClass(classId: string): Promise<LogFailure | null> {
  const turn = queue.then(() => exchangeClass(classId));
  queue = turn.catch(() => undefined);
  return turn;
}

/** Files reports in the classes that they belong to, and tells the server, so that pupils see the work as done. */
export async function fileAndCredit(reports: readonly Report[]): Promise<void> {
  if (reports.length === 0) return;
  const set = (await assignments.read()).filter((each) =>
    reports.some((report) => belongsTo(each, report)),
  );
  for (const classId of new Set(set.map(({ id }) => classIdOf(id)))) {
    if ((await fileReports(classId)).length > 0) {
      // The server may know whose the seats in a lesson are.
      await syncClass(classId);
      await fileReports(classId);
    }
    // If the server is out of reach, the class counts as changed, so that `syncChanged` tries again.
    if (await syncClass(classId))
      await bookmarks.update(keyId(classId), (bookmark) => bookmark && { ...bookmark, sent: '' });
  }
}

/** Syncs the classes that were changed while the server was out of reach. */
export async function syncChanged(): Promise<void> {
  for (const record of await classes.read()) {
    const bookmark = await bookmarks.find(keyId(record.id));
    if (typeof bookmark === 'object' && bookmark.sent !== fingerprint(await contentsOf(record)))
      await syncClass(record.id);
  }
}

/** Puts a class on the server. One that the server has lost keeps its code if it can, so that its cards still work. */
export async function openOnServer(classId: string): Promise<LogFailure | null> {
  const known = await keys.find(keyId(classId));
  const fresh = (): KeyRecord => ({
    format: 1,
    id: keyId(classId),
    code: drawCode(),
    token: randomToken(),
  });
  let failure: LogFailure | null = null;
  for (const key of [...(typeof known === 'object' ? [known] : []), fresh(), fresh()]) {
    const page = await askLog(
      { kind: 'classes', id: key.code, token: key.token },
      { create: true },
    );
    if (!('reason' in page))
      return (await keys.save(key)) ? syncClass(classId) : { reason: 'unavailable' };
    failure = page;
    if (page.reason !== 'taken' && page.reason !== 'deleted') break;
  }
  return failure;
}

/** Deletes a class everywhere. If the server cannot be told, nothing is deleted, since only this class's token can delete its log. */
export async function deleteClass(classId: string): Promise<LogFailure | null> {
  const key = await keys.find(keyId(classId));
  const failure = typeof key === 'object' ? await withToken(key, removeLog) : null;
  if (failure && !['no-log', 'deleted', 'static-site'].includes(failure.reason)) return failure;
  const set = await assignments.read(`${classId}/`);
  for (const report of await readReports())
    if (set.some((each) => belongsTo(each, report))) await deleteReport(report.id);
  await classes.remove(classId);
  await bookmarks.remove(keyId(classId));
  return null;
}
