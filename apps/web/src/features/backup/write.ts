import { now } from '../../platform/clock.ts';
import { readDatabase } from '../../platform/database.ts';
import { inBatches, mapWithPauses, pause } from '../../platform/long-work.ts';
import { readText, storedKeys } from '../../platform/storage.ts';
import { isDeviceKey, outboxKey } from '../../storage/keys.ts';
import { isItem } from '../../storage/merge-items.ts';
import { mapStore } from '../../storage/read-all.ts';
import { saveOf } from '../../storage/summary.ts';
import { fileOutbox } from '../results/outbox.ts';
import {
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
import { BACKUP_APP } from './split.ts';

export interface Export {
  /** One file, or several if one would be too large to import. */
  readonly files: readonly Blob[];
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

/** Copying text into a blob is slow, but joining blobs copies nothing. */
async function blobOf(pieces: readonly string[]): Promise<Blob> {
  const parts = await inBatches('saving', pieces, async (batch) => {
    await pause();
    return [new Blob([batch.join('')])];
  });
  return new Blob(parts);
}

const SECTIONS = ['lists', 'reports', 'items', 'results', 'unreadable'] as const;
type Section = (typeof SECTIONS)[number];

/** Backups of at most `maxBytes` that hold every item between them. The first has the records. */
async function intoFiles(
  records: object,
  sections: Readonly<Record<Section, readonly unknown[]>>,
  maxBytes: number,
): Promise<Blob[]> {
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
  const piecesOf = (file: Record<Section, string[]>, index: number): string[] => {
    const heading = { app: BACKUP_APP, format, exportedAt, records: index === 0 ? records : {} };
    const lists = SECTIONS.flatMap((section) => [
      `,"${section}":[`,
      ...file[section].map((text, at) => (at > 0 ? `,${text}` : text)),
      ']',
    ]);
    return [asciiJson(heading).slice(0, -1), ...lists, '}'];
  };
  let file = empty();
  let size = piecesOf(file, 0).join('').length;
  const files = [file];
  for (const section of SECTIONS) {
    for (const text of await mapWithPauses('saving', sections[section], asciiJson)) {
      const bytes = text.length + ','.length;
      if (size + bytes > maxBytes) {
        size = piecesOf((file = empty()), files.length).join('').length;
        files.push(file);
      }
      file[section].push(text);
      size += bytes;
    }
  }
  const blobs: Blob[] = [];
  for (const pieces of files.map(piecesOf)) blobs.push(await blobOf(pieces));
  return blobs;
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
