// Reads a log from the server, and checks what it holds.
import * as v from 'valibot';
import { mapWithPauses } from '../../platform/long-work.ts';
import { isNewerThan } from '../../storage/record.ts';
import { RESULT_FORMAT, saveOf, summarySchema } from '../../storage/summary.ts';
import {
  BackupError,
  checkItem,
  checkList,
  checkRecord,
  checkReport,
  isObject,
  loadRules,
  newer,
  type Backup,
  type Rules,
} from '../backup/check.ts';
import type { LogFailure } from '../logs/client.ts';
import { askLog } from '../logs/site.ts';
import { roundIdOf, type Result } from '../results/outbox.ts';
import { unseal, type Content, type Entry, type Thing } from './entries.ts';
import type { Secrets } from './key.ts';
import { follows } from './records.ts';

export type Problem = LogFailure | { readonly reason: 'newer' | 'unsaved' | 'erased' };

export class SyncError extends Error {
  override readonly name = 'SyncError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.reason);
    this.problem = problem;
  }
}

type Command = { type: 'add'; data: string } | { type: 'rewrite'; through: string };

export interface Request {
  readonly cursor?: string | null;
  readonly create?: boolean;
  readonly commands?: { id: string; command: Command }[];
}

export const adding = ({ id, data }: Entry): NonNullable<Request['commands']>[number] => ({
  id,
  command: { type: 'add', data },
});

export const accessOf = ({ id, token }: Secrets): Parameters<typeof askLog>[0] => ({
  kind: 'devices',
  id,
  token,
});

/** The answer to a request, with all its pages. */
export interface Answer {
  readonly entries: readonly Entry[];
  readonly cursor: string;
  /** Whether `entries` is the whole log, so that whatever is not in them is missing from it. */
  readonly isWhole: boolean;
  readonly wasRefused: boolean;
  readonly damaged: number;
  readonly bytes: number;
  readonly maxBytes: number;
}

export async function ask(secrets: Secrets, request: Request): Promise<Answer> {
  let entries: Entry[] = [];
  let isWhole = !request.cursor;
  let wasRefused = false;
  for (let next = request; ;) {
    const page = await askLog<Command, unknown, Entry>(accessOf(secrets), next);
    if ('reason' in page) throw new SyncError(page);
    const { cursor, restarted, damaged, bytes, maxBytes } = page;
    entries = [...(restarted ? [] : entries), ...page.entries];
    isWhole ||= restarted;
    wasRefused ||= page.refusals.some(Boolean);
    if (!page.more) return { entries, cursor, isWhole, wasRefused, damaged, bytes, maxBytes };
    next = { cursor };
  }
}

/** What some entries hold between them. */
export interface Incoming extends Backup {
  /** The ids of the entries that were passed over, wholly or in part. */
  readonly damaged: readonly string[];
  readonly requests: ReadonlySet<Content['request']>;
}

/** Only a linked device can have written it, so its moves are not replayed as a backup's are. */
function checkResult(raw: unknown): Result {
  if (isNewerThan(RESULT_FORMAT, raw)) throw newer();
  const summary = v.parse(summarySchema, raw);
  return { summary, log: { id: summary.id, save: saveOf(raw) ?? null } };
}

const recordSchema = v.tuple([
  v.pipe(v.string(), v.check(follows)),
  v.looseObject({ data: v.unknown() }),
]);

/** It rejects if anything is from a later release, since passing over that would lose it. */
export async function readEntries(secrets: Secrets, entries: readonly Entry[]): Promise<Incoming> {
  const damaged = new Set<string>();
  const requests = new Set<Content['request']>();
  const things: (readonly [entryId: string, thing: Thing])[] = [];
  await mapWithPauses('reading', entries, (entry) => {
    const content = unseal(secrets, entry);
    if (content === 'newer') throw new SyncError({ reason: 'newer' });
    if (content === 'damaged') damaged.add(entry.id);
    else {
      requests.add(content.request);
      for (const thing of content.things) things.push([entry.id, thing]);
    }
  });

  async function checked<Value>(
    wanted: Thing[0],
    check: (raw: unknown) => Value | [],
  ): Promise<Value[]> {
    const own = things.filter(([, [type]]) => type === wanted);
    const values = await mapWithPauses('checking', own, ([entryId, [, raw]]) => {
      try {
        return check(raw);
      } catch (error) {
        if (error instanceof BackupError && error.problem === 'newer')
          throw new SyncError({ reason: 'newer' });
        damaged.add(entryId);
        return [];
      }
    });
    return values.flatMap((value) => value);
  }

  const results = await checked('result', checkResult);
  const finished = new Set<unknown>(results.map(({ summary }) => roundIdOf(summary)));
  const rules: Rules = things.length > 0 ? await loadRules() : new Map();
  const records = await checked('record', (raw) => {
    const [key, record] = v.parse(recordSchema, raw);
    // Most of a log's entries are steps of rounds that have ended since.
    if (isObject(record.data) && finished.has(record.data.id)) return [];
    return { key, data: checkRecord(key, record, rules) };
  });
  return {
    results,
    lists: await checked('list', (raw) => checkList(raw, 0)),
    reports: await checked('report', (raw) => checkReport(raw, 0)),
    items: await checked('item', (raw) => checkItem(raw, 0)),
    records: records.map(({ key, data }) => [key, data]),
    damaged: [...damaged],
    requests,
  };
}
