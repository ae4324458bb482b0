import { draw, load } from '@parlour/core';
import * as v from 'valibot';
import { changeDatabase, problemOf, type Transaction } from '../../platform/database.ts';
import { readText, storedKeys, writeText } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { listProgressKey, parseKey } from '../../storage/keys.ts';
import { isNewerThan, RECORD_FORMAT, storedRecord } from '../../storage/record.ts';
import { parseSummary, RESULT_FORMAT, saveOf } from '../../storage/summary.ts';
import { MAX_NAME, type List } from '../lists/list.ts';
import { mergePupils, reportSchema, type Report } from '../reports/report.ts';
import { fileOutbox, storageId, storeResult, withId, type Result } from '../results/outbox.ts';
import { BackupError, isObject, type Backup, type Rules } from './check.ts';
import { loadMergeRecord, movesOf, type MergeRecord } from './merge-records.ts';

const t = portalText('backup');

/** Whether a stored save is lost or damaged, and the backup has one to put in its place. */
function needsLog(stored: unknown, { summary, log }: Result, rules: Rules): boolean {
  const game = rules.get(summary.game);
  // Nearly all saves are the same on both sides, and comparing is quicker than replaying.
  if (!game || log.save === null || JSON.stringify(stored) === JSON.stringify(log.save))
    return false;
  const loaded = load(game, stored);
  return !loaded.ok && loaded.error !== 'newer';
}

/** Replaces whichever half of a stored result cannot be read. True if either was. */
async function repair(
  transaction: Transaction,
  summary: unknown,
  result: Result,
  rules: Rules,
): Promise<boolean> {
  if (isNewerThan(RESULT_FORMAT, summary)) return false;
  const [summaries, logs] = [transaction.objectStore('summaries'), transaction.objectStore('logs')];
  const log = await logs.get(result.log.id);
  const writes = [
    ...(parseSummary(summary) ? [] : [summaries.put(result.summary)]),
    ...(needsLog(saveOf(log), result, rules) ? [logs.put(result.log)] : []),
  ];
  return (await Promise.all(writes)).length > 0;
}

/**
 * Adds the results that are new and repairs the rest. `stored`, the summaries by id, gains them.
 */
async function mergeResults(
  transaction: Transaction,
  results: readonly Result[],
  stored: Map<string, unknown>,
  rules: Rules,
): Promise<{ results: number; repaired: number }> {
  const seen = new Set<string>();
  const additions: Promise<unknown>[] = [];
  const repairs: Promise<boolean>[] = [];
  for (const incoming of results) {
    const id = storageId(incoming.summary, stored);
    if (seen.has(id)) continue;
    seen.add(id);
    const result = withId(incoming, id);
    if (stored.has(id)) {
      repairs.push(repair(transaction, stored.get(id), result, rules));
    } else {
      stored.set(id, result.summary);
      additions.push(storeResult(transaction, result));
    }
  }
  const [repaired] = await Promise.all([Promise.all(repairs), Promise.all(additions)]);
  return { results: additions.length, repaired: repaired.filter(Boolean).length };
}

/** The mark of a copy, in any language that one may have been made in. */
const COPY_SUFFIXES = [
  ' (from backup)',
  ' (de la copia)',
  ' (sauvegarde)',
  ' (Sicherung)',
] as const;

/** A name without the mark of a copy, and cut to leave room for one. */
function stemOf(name: string): string {
  const mark = COPY_SUFFIXES.find((each) => name.endsWith(each)) ?? '';
  return name.slice(0, Math.min(name.length - mark.length, MAX_NAME - COPY_SUFFIXES[0].length));
}

const copyName = (name: string): string => t('copyName', { name: stemOf(name) });

/**
 * Text that is equal for two lists that a player would call the same, such as a copy and its
 * original. The ids of copies are derived from it, so its form must not change.
 */
function contentOf({ name, game, language, entries }: List | Record<string, unknown>): string {
  const pairs =
    Array.isArray(entries) &&
    entries.map((entry: unknown) => isObject(entry) && [entry.text, entry.clue]);
  return JSON.stringify([
    typeof name === 'string' && `${stemOf(name)}${COPY_SUFFIXES[0]}`,
    game,
    pairs,
    ...(language ? [language] : []),
  ]);
}

/**
 * The lists to add to those stored. Nothing stored is replaced: where a list has been edited on
 * either side, the backup's version arrives as a copy, under an id that a second import finds again.
 */
export function listsToAdd(stored: readonly unknown[], incoming: readonly List[]): List[] {
  const here = stored.filter(isObject);
  const ids = new Set(here.map(({ id }) => id));
  const contents = new Set(here.map(contentOf));
  return incoming.flatMap((list) => {
    const content = contentOf(list);
    const copyId = `${list.id.slice(0, 50)}-${draw(content, 0, 2 ** 32).toString(36)}`;
    if (contents.has(content) || ids.has(copyId)) return [];
    const added = ids.has(list.id) ? { ...list, id: copyId, name: copyName(list.name) } : list;
    ids.add(added.id);
    return added;
  });
}

/** Adds reports, and pupils to those that are here already. Gives how many are new or changed. */
async function mergeReports(transaction: Transaction, reports: readonly Report[]): Promise<number> {
  const store = transaction.objectStore('reports');
  let count = 0;
  for (const report of reports) {
    const record = await store.get(report.id);
    const parsed = v.safeParse(reportSchema, record ?? { ...report, pupils: [] });
    // A damaged or newer record is left alone.
    if (!parsed.success) continue;
    const here = parsed.output;
    const pupils = mergePupils(here.pupils, report.pupils);
    if (record && pupils === here.pupils) continue;
    await store.put({ ...here, pupils, updatedAt: Math.max(here.updatedAt, report.updatedAt) });
    count += 1;
  }
  return count;
}

/** What an import added. */
export interface Added {
  readonly results: number;
  /** Results that were here already, but damaged or without their moves. */
  readonly repaired: number;
  readonly lists: number;
  /** Class reports that are new, or have new results. */
  readonly reports: number;
  /** Rounds in progress. */
  readonly rounds: number;
  /** Whether any setting, choice or best was taken. */
  readonly preferences: boolean;
  /** Whether this device kept a setting or choice that the backup has otherwise. */
  readonly kept: boolean;
}

interface Change {
  readonly before: string | null;
  readonly data: unknown;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isRound = (key: string): boolean => parseKey(key)?.type === 'round';

/**
 * A shared list's marks and its open round must agree, so they come from one device or the other.
 */
function sharedListOf(key: string): string | undefined {
  const parsed = parseKey(key);
  if (parsed?.type === 'list-progress') return key.slice(listProgressKey('').length);
  return parsed?.type === 'round' && parsed.origin.kind === 'list' ? parsed.origin.key : undefined;
}

const isPlaying = (round: unknown): round is Record<string, unknown> =>
  isObject(round) && round.status === 'playing';

const dailyRoundSchema = v.object({
  origin: v.object({ kind: v.literal('daily'), key: v.string() }),
  save: v.object({ game: v.string() }),
});

/** Tells whether an unfinished round has been finished since, or is of a daily that has. */
function createFinishedCheck(
  summaries: ReadonlyMap<unknown, unknown>,
): (round: unknown) => boolean {
  const puzzle = (game: unknown, day: unknown): string => JSON.stringify([game, day]);
  const dailies = new Set(
    [...summaries.values()]
      .filter(isObject)
      .flatMap(({ game, day }) => (day ? puzzle(game, day) : [])),
  );
  return (round) => {
    if (!isPlaying(round)) return false;
    if (summaries.has(round.id)) return true;
    return v.is(dailyRoundSchema, round) && dailies.has(puzzle(round.save.game, round.origin.key));
  };
}

function recordChanges(
  records: Backup['records'],
  isFinished: (round: unknown) => boolean,
  merge: MergeRecord,
): Map<string, Change> {
  const begunLists = new Set<unknown>(storedKeys('').flatMap((key) => sharedListOf(key) ?? []));
  const changes = new Map<string, Change>();
  for (const [key, there] of records) {
    if (isFinished(there) || begunLists.has(sharedListOf(key))) continue;
    const here = changes.get(key)?.data ?? storedRecord(key, (data) => data).read();
    const before = readText(key);
    // It is a newer release's record, which is left alone.
    if (here === undefined && before !== null) continue;
    const data = merge(key, here, there);
    if (!same(data, here)) changes.set(key, { before, data });
  }
  return changes;
}

/** Whether one of the backup's settings or choices is not what this device now has. */
function differs([key, there]: Backup['records'][number]): boolean {
  const type = parseKey(key)?.type;
  if (type !== 'settings' && type !== 'choices' && type !== 'aids') return false;
  const here = storedRecord(key, (data) => data).read();
  return (
    isObject(there) &&
    Object.entries(there).some(([name, value]) => !isObject(here) || !same(here[name], value))
  );
}

/** Adds a backup to what is stored: all of it or, with a `BackupError`, none. */
export async function mergeBackup(backup: Backup, rules: Rules): Promise<Added> {
  const [merge] = await Promise.all([loadMergeRecord(), fileOutbox()]);
  let changes = new Map<string, Change>();
  try {
    return await changeDatabase(async (transaction) => {
      const held = await transaction.objectStore('summaries').getAll();
      const summaries = new Map(
        held.filter(isObject).map((record) => [record.id as string, record]),
      );
      const counts = await mergeResults(transaction, backup.results, summaries, rules);
      const listStore = transaction.objectStore('lists');
      const lists = listsToAdd(await listStore.getAll(), backup.lists);
      await Promise.all(lists.map((list) => listStore.add(list)));
      const reports = await mergeReports(transaction, backup.reports);

      // Inside the transaction, so that a full localStorage undoes the rest.
      changes = recordChanges(backup.records, createFinishedCheck(summaries), merge);
      for (const [key, { data }] of changes) {
        const written = writeText(key, JSON.stringify({ format: RECORD_FORMAT, data }));
        if (!written) throw new Error(`There is no room for ${key}.`);
      }
      const rounds = [...changes.values()].filter(
        ({ data }) => isPlaying(data) && movesOf(data).length > 0,
      );
      return {
        ...counts,
        lists: lists.length,
        reports,
        rounds: rounds.length,
        preferences: ![...changes.keys()].every(isRound),
        kept: backup.records.some(differs),
      };
    });
  } catch (error) {
    for (const [key, { before }] of [...changes].reverse()) writeText(key, before);
    throw new BackupError(
      'unsaved',
      problemOf(error) === 'newer' ? t('newerHere') : t('notStored'),
    );
  }
}
