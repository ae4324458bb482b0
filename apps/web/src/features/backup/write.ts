import { now } from '../../platform/clock.ts';
import { readDatabase } from '../../platform/database.ts';
import { readText, storedKeys } from '../../platform/storage.ts';
import { isDeviceKey, outboxKey } from '../../storage/keys.ts';
import { isItem } from '../../storage/merge-items.ts';
import { fileOutbox } from '../results/outbox.ts';
import {
  BACKUP_APP,
  BACKUP_FORMAT,
  checkItem,
  checkList,
  checkRecord,
  checkReport,
  checkResult,
  isObject,
  mapWithPauses,
  MAX_BACKUP_BYTES,
  type Rules,
} from './check.ts';

export interface Export {
  /** The text of one file, or of several if one would be too large to import. */
  readonly files: readonly string[];
  readonly results: number;
  readonly lists: number;
  readonly reports: number;
  /** Whether it holds a class or a table, whose tokens let anyone act as this player. */
  readonly hasSecrets: boolean;
  /** How many items were damaged or newer. They are in the file, but import passes over them. */
  readonly unreadable: number;
  /** False if the database would not open, so that the file holds only the rest. */
  readonly whole: boolean;
}

function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

/** Plain ASCII comes through any editor's choice of encoding unharmed. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replaceAll(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

type Section = 'lists' | 'reports' | 'items' | 'results' | 'unreadable';

/** Backups of at most `maxBytes` that hold every item between them. The first has the records. */
function intoFiles(
  records: object,
  sections: Readonly<Record<Section, readonly unknown[]>>,
  maxBytes: number,
): string[] {
  const exportedAt = new Date(now()).toISOString();
  const withoutItems = sections.reports.length > 0 ? 2 : 1;
  const format = sections.items.length > 0 ? BACKUP_FORMAT : withoutItems;
  const empty = (own: object): Record<Section, unknown[]> => {
    const heading = { app: BACKUP_APP, format, exportedAt, records: own };
    return { ...heading, lists: [], reports: [], items: [], results: [], unreadable: [] };
  };
  let file = empty(records);
  let size = asciiJson(file).length;
  const files = [file];
  for (const section of ['lists', 'reports', 'items', 'results', 'unreadable'] as const) {
    for (const item of sections[section]) {
      const bytes = asciiJson(item).length + ','.length;
      if (size + bytes > maxBytes) {
        files.push((file = empty({})));
        size = asciiJson(file).length;
      }
      file[section].push(item);
      size += bytes;
    }
  }
  return files.map(asciiJson);
}

/**
 * Everything stored. Whatever import would refuse goes under `unreadable`, where it is kept but
 * cannot spoil the rest.
 */
export async function writeBackup(rules: Rules, maxBytes = MAX_BACKUP_BYTES): Promise<Export> {
  const unfiled = await fileOutbox();
  const stored = await readDatabase((transaction) =>
    Promise.all(
      (['summaries', 'logs', 'lists', 'reports', 'items'] as const).map((name) =>
        transaction.objectStore(name).getAll(),
      ),
    ),
  ).catch(() => undefined);
  const [summaries = [], logs = [], allLists = [], allReports = [], allItems = []] = stored ?? [];
  const saves = new Map(
    [...logs, ...unfiled.map(({ log }) => log)].filter(isObject).map(({ id, save }) => [id, save]),
  );

  const unreadable: unknown[] = [];
  const results: unknown[] = [];
  const allSummaries = [...summaries, ...unfiled.map(({ summary }) => summary)].filter(isObject);
  await mapWithPauses(allSummaries, (summary) => {
    const result = { ...summary, save: saves.get(summary.id) ?? null };
    const bare = { ...result, save: null };
    if (passes(() => checkResult(result, rules, 0))) return results.push(result);
    if (passes(() => checkResult(bare, rules, 0))) results.push(bare);
    return unreadable.push(result);
  });

  const lists: unknown[] = [];
  for (const list of allLists) (passes(() => checkList(list, 0)) ? lists : unreadable).push(list);

  const reports: unknown[] = [];
  for (const one of allReports)
    (passes(() => checkReport(one, 0)) ? reports : unreadable).push(one);

  const items: unknown[] = [];
  for (const item of allItems) (passes(() => checkItem(item, 0)) ? items : unreadable).push(item);

  const records: [string, unknown][] = [];
  const included = new Set(unfiled.map(({ summary }) => outboxKey(summary.id)));
  for (const key of storedKeys('')
    .filter((each) => !included.has(each) && !isDeviceKey(each))
    .sort()) {
    const text = readText(key) ?? '';
    if (passes(() => checkRecord(key, JSON.parse(text), rules)))
      records.push([key, JSON.parse(text)]);
    else unreadable.push({ key, text });
  }

  return {
    files: intoFiles(
      Object.fromEntries(records),
      { lists, reports, items, results, unreadable },
      maxBytes,
    ),
    results: results.length,
    lists: lists.length,
    reports: reports.length,
    hasSecrets: items.some((item) => isItem(item) && isObject(item.data)),
    unreadable: unreadable.length,
    whole: stored !== undefined,
  };
}
