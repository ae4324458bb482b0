// Keeps a class's log on the server in step with the teacher's device, which is the truth.
import {
  CLASS_GAMES,
  isFinished,
  progressOf,
  type Assignment,
  type ClassCommand,
  type HandIn,
  type TeacherView,
} from '@parlour/core/class';
import type { LogPage } from '@parlour/core/log';
import * as v from 'valibot';
import { randomToken } from '../../platform/device.ts';
import { createDeviceItems } from '../../storage/items.ts';
import { dealRound, roundCount } from '../lists/link.ts';
import type { LogFailure } from '../logs/client.ts';
import { askLog, removeLog, retired, type SiteAccess } from '../logs/site.ts';
import { deleteReport, readReports, type Report } from '../reports/report.ts';
import { drawCode } from './card.ts';
import { belongsTo, fileReports } from './filing.ts';
import {
  assignments,
  classes,
  classIdOf,
  isLessonOf,
  keyId,
  keys,
  marks,
  moves,
  ownersOf,
  ownId,
  pupils,
  seats,
  type AssignmentRecord,
  type ClassRecord,
  type KeyRecord,
  type MarksRecord,
  type PupilRecord,
} from './records.ts';

/** How far this device has read a class's log, and the `fingerprint` of what it last sent. */
const bookmarks = createDeviceItems(
  'class/bookmark',
  v.object({ id: v.string(), code: v.string(), cursor: v.string(), sent: v.string() }),
);

/** This many of the longest assignments fit in a request. */
const BATCH = 20;

type Command = { readonly id: string; readonly command: ClassCommand };
type Page = LogPage<TeacherView, HandIn>;

/** An assignment as pupils get it, with its rounds dealt. */
export function dealt({ id, list, due, group, lesson, updatedAt }: AssignmentRecord): Assignment {
  const deals = Array.from({ length: roundCount(list) }, (_, at) =>
    dealRound(CLASS_GAMES[list.game], list, at),
  );
  return { id: ownId(id), name: list.name, game: list.game, deals, due, group, lesson, updatedAt };
}

const isRefused = (answer: object | null): boolean =>
  answer !== null && 'reason' in answer && answer.reason === 'not-allowed';

const handOver = (access: SiteAccess, secret: string): Promise<LogPage<null, never> | LogFailure> =>
  askLog(access, { commands: [{ id: randomToken(), command: { type: 'teacher', secret } }] });

/** While a token is being replaced, the server has one of the two. A restored one is given the token again. */
async function withToken<Answer extends object | null>(
  { code, token, nextToken, formerTokens = [] }: KeyRecord,
  request: (access: SiteAccess) => Promise<Answer>,
): Promise<Answer> {
  const by = (each: string): SiteAccess => ({ kind: 'classes', id: code, token: each });
  let answer = await request(by(token));
  if (isRefused(answer) && nextToken) answer = await request(by(nextToken));
  if (!isRefused(answer)) return answer;
  for (const former of formerTokens)
    if (!isRefused(await handOver(by(former), token))) return request(by(token));
  return answer;
}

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

interface Contents {
  readonly record: ClassRecord;
  readonly register: readonly PupilRecord[];
  readonly set: readonly AssignmentRecord[];
}

async function contentsOf(record: ClassRecord): Promise<Contents> {
  const [register, all] = await Promise.all([
    pupils.read(`${record.id}/`),
    assignments.read(`${record.id}/`),
  ]);
  return { record, register, set: all.filter(({ listId }) => listId !== undefined) };
}

/** It differs after any change that the server should hear of. */
function fingerprint({ record, register, set }: Contents): string {
  const all = [record, ...register, ...set];
  return `${all.length} ${all.reduce((sum, { updatedAt }) => sum + updatedAt, 0)}`;
}

/** Tells the server of work that was finished another way, so that its pupil is not asked for it again. */
async function credits({ record, set }: Contents, { finished }: TeacherView): Promise<Command[]> {
  const ids = new Set(set.map(({ id }) => id));
  return (await marks.read(`${record.id}/`)).flatMap((each): Command[] => {
    const owners = ownersOf(each);
    const [id, pupil, assignment] = [ownId(each.id), ownId(owners.pupil), ownId(owners.assignment)];
    const { startedAt, day, isTrickyOnly, score, tried, total, right, missed } = each;
    const isLacking = ids.has(owners.assignment) && !finished[pupil]?.includes(assignment);
    if (!isLacking || isTrickyOnly || !isFinished(each)) return [];
    const attempt = { id, assignment, startedAt, day, isTrickyOnly, tricky: [], rounds: [] };
    return [
      {
        id: `${pupil}:${id}`,
        command: { type: 'hand-in', pupil, attempt, marks: { score, tried, total, right, missed } },
      },
    ];
  });
}

/** Takes back the credit for a result that turned out to be someone else's, so that its pupil neither sees it nor is let off. */
async function withdrawals({ record }: Contents, { credited }: TeacherView): Promise<Command[]> {
  if (credited.length === 0) return [];
  const held = new Set((await marks.read(`${record.id}/`)).map(({ id }) => id));
  const commands: Command[] = [];
  for (const path of credited) {
    const id = `${record.id}/${path}`;
    if (held.has(id) || (await marks.find(id)) !== 'deleted') continue;
    const [pupil = '', , attempt = ''] = path.split('/');
    commands.push({ id: randomToken(), command: { type: 'withdraw', pupil, attempt } });
  }
  return commands;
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

async function whatIsLacking(contents: Contents, view: TeacherView): Promise<Command[]> {
  const { record, register, set } = contents;
  const commands: Command[] = [];
  const unseen = new Set(Object.keys(view.versions));
  function offer(id: string, updatedAt: number, command: () => ClassCommand): void {
    unseen.delete(id);
    if (updatedAt > (view.versions[id] ?? -1))
      commands.push({ id: `${id}:${updatedAt}`, command: command() });
  }

  const { name: className, isArchived } = record;
  offer('class', record.updatedAt, () => ({
    type: 'class',
    name: className,
    isArchived,
    updatedAt: record.updatedAt,
  }));
  for (const { id, name, number, groups, secret, updatedAt } of register)
    offer(ownId(id), updatedAt, () => ({
      type: 'pupil',
      pupil: { id: ownId(id), name, number, groups, updatedAt },
      secret,
    }));
  for (const each of set)
    offer(ownId(each.id), each.updatedAt, () => ({ type: 'assignment', assignment: dealt(each) }));
  // What this device has merely not heard of, from a linked one, must stay.
  for (const id of unseen) {
    const found = await (id.startsWith('p') ? pupils : assignments).find(`${record.id}/${id}`);
    if (found === 'deleted') commands.push({ id: `${id}:remove`, command: { type: 'remove', id } });
  }
  return [...commands, ...(await withdrawals(contents, view)), ...(await credits(contents, view))];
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

/** Deletes a class everywhere. If the server cannot be told, nothing is deleted, or nobody ever could. */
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

/** Gives a class a new token, which shuts out a lost device. It is safe to repeat. */
export async function replaceToken(known: KeyRecord): Promise<void> {
  const { nextToken = randomToken(), ...key } = known;
  if (!(await keys.save({ ...key, nextToken })))
    throw new Error('The new token could not be stored.');
  const page = await withToken({ ...key, nextToken }, (access) => handOver(access, nextToken));
  if ('reason' in page && page.reason !== 'no-log' && page.reason !== 'deleted')
    throw new Error(`The token of a class could not be replaced: ${page.reason}.`);
  if (!(await keys.save({ ...key, token: nextToken, formerTokens: retired(key) })))
    throw new Error('The new token could not be stored.');
}
