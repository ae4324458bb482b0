import { now } from '../../platform/clock.ts';
import { readDatabase } from '../../platform/database.ts';
import { readText, storedKeys } from '../../platform/storage.ts';
import { fileOutbox } from '../results/outbox.ts';
import { OUTBOX } from '../results/keep-result.ts';
import { fieldsOf } from '@parlour/games/kit';
import { checkList, checkRecord, checkResult, type Rules } from './check.ts';
import { BACKUP_APP, BACKUP_FORMAT } from './format.ts';
import { mapInTurns } from './in-turns.ts';

export interface Export {
  readonly text: string;
  readonly results: number;
  readonly lists: number;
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

/**
 * Everything stored, as the text of one file. Whatever import would refuse goes under
 * `unreadable`, where it is kept but cannot spoil the rest.
 */
export async function writeBackup(rules: Rules): Promise<Export> {
  const unfiled = await fileOutbox();
  const stored = await readDatabase((transaction) =>
    Promise.all(
      (['summaries', 'logs', 'lists'] as const).map((name) =>
        transaction.objectStore(name).getAll(),
      ),
    ),
  ).catch(() => undefined);
  const [summaries = [], logs = [], allLists = []] = stored ?? [];
  const saves = new Map(
    [...logs, ...unfiled.map(({ log }) => log)].map(fieldsOf).map(({ id, save }) => [id, save]),
  );

  const unreadable: unknown[] = [];
  const results: unknown[] = [];
  await mapInTurns([...summaries, ...unfiled.map(({ summary }) => summary)], (summary) => {
    const result = { ...fieldsOf(summary), save: saves.get(fieldsOf(summary).id) ?? null };
    const bare = { ...result, save: null };
    if (passes(() => checkResult(result, rules, ''))) return results.push(result);
    if (passes(() => checkResult(bare, rules, ''))) results.push(bare);
    return unreadable.push(result);
  });

  const lists: unknown[] = [];
  for (const list of allLists) (passes(() => checkList(list, '')) ? lists : unreadable).push(list);

  const records: [string, unknown][] = [];
  const included = new Set(unfiled.map(({ summary }) => OUTBOX + summary.id));
  for (const key of storedKeys('')
    .filter((each) => !included.has(each))
    .sort()) {
    const text = readText(key) ?? '';
    if (passes(() => checkRecord(key, JSON.parse(text), rules)))
      records.push([key, JSON.parse(text)]);
    else unreadable.push({ key, text });
  }

  const text = asciiJson({
    app: BACKUP_APP,
    format: BACKUP_FORMAT,
    exportedAt: new Date(now()).toISOString(),
    records: Object.fromEntries(records),
    lists,
    results,
    unreadable,
  });
  return {
    text,
    results: results.length,
    lists: lists.length,
    unreadable: unreadable.length,
    whole: stored !== undefined,
  };
}
