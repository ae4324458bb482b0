import { now } from '../../platform/clock.ts';
import { readDatabase } from '../../platform/database.ts';
import { mapWithPauses } from '../../platform/long-work.ts';
import { readText, storedKeys } from '../../platform/storage.ts';
import { isDeviceKey, outboxKey } from '../../storage/keys.ts';
import { isItem } from '../../storage/merge-items.ts';
import { mapStore } from '../../storage/read-all.ts';
import { saveOf } from '../../storage/summary.ts';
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

const SECTIONS = ['lists', 'reports', 'items', 'results', 'unreadable'] as const;
type Section = (typeof SECTIONS)[number];

/** Backups of at most `maxBytes` that hold every item between them. The first has the records. */
async function intoFiles(
  records: object,
  sections: Readonly<Record<Section, readonly unknown[]>>,
  maxBytes: number,
): Promise<string[]> {
  const exportedAt = new Date(now()).toISOString();
  const withoutItems = sections.reports.length > 0 ? 2 : 1;
  const format = sections.items.length > 0 ? BACKUP_FORMAT : withoutItems;
  const empty = (): Record<Section, string[]> => ({
    lists: [],
    reports: [],
    items: [],
    results: [],
    unreadable: [],
  });
  // Each item is turned into JSON once, to be measured, and the file is put together from those.
  const textOf = (file: Record<Section, string[]>, index: number): string => {
    const heading = { app: BACKUP_APP, format, exportedAt, records: index === 0 ? records : {} };
    const lists = SECTIONS.map((section) => `"${section}":[${file[section].join()}]`);
    return `${asciiJson(heading).slice(0, -1)},${lists.join()}}`;
  };
  let file = empty();
  let size = textOf(file, 0).length;
  const files = [file];
  for (const section of SECTIONS) {
    for (const text of await mapWithPauses('saving', sections[section], asciiJson)) {
      const bytes = text.length + ','.length;
      if (size + bytes > maxBytes) {
        size = textOf((file = empty()), files.length).length;
        files.push(file);
      }
      file[section].push(text);
      size += bytes;
    }
  }
  return files.map(textOf);
}

/** A summary with its moves, as a backup has them. */
const withSave = (summary: unknown, log: unknown): object => ({
  ...(summary as object),
  save: saveOf(log) ?? null,
});

/**
 * Everything stored. Whatever import would refuse goes under `unreadable`, where it is kept but
 * cannot spoil the rest.
 */
export async function writeBackup(rules: Rules, maxBytes = MAX_BACKUP_BYTES): Promise<Export> {
  const unfiled = await fileOutbox();
  const stored = await readDatabase((transaction) =>
    Promise.all([
      mapStore(transaction, 'summaries', withSave),
      ...(['lists', 'reports', 'items'] as const).map((name) =>
        mapStore(transaction, name, (record) => record),
      ),
    ]),
  ).catch(() => undefined);
  const [filed = [], allLists = [], allReports = [], allItems = []] = stored ?? [];

  const unreadable: unknown[] = [];
  const results: unknown[] = [];
  const allResults = [...filed, ...unfiled.map(({ summary, log }) => withSave(summary, log))];
  await mapWithPauses('checking', allResults, (result) => {
    if (passes(() => checkResult(result, rules, 0))) return results.push(result);
    const bare = { ...result, save: null };
    if (passes(() => checkResult(bare, rules, 0))) results.push(bare);
    return unreadable.push(result);
  });

  async function readable(
    all: readonly unknown[],
    check: (raw: unknown, position: number) => unknown,
  ): Promise<unknown[]> {
    const passed: unknown[] = [];
    await mapWithPauses('checking', all, (one) =>
      (passes(() => check(one, 0)) ? passed : unreadable).push(one),
    );
    return passed;
  }
  const lists = await readable(allLists, checkList);
  const reports = await readable(allReports, checkReport);
  const items = await readable(allItems, checkItem);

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
    files: await intoFiles(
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
