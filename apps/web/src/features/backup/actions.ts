import { sentences } from '@parlour/games/kit';
import { today } from '../../platform/clock.ts';
import { eraseDatabase } from '../../platform/database.ts';
import { download } from '../../platform/sharing.ts';
import { eraseStorage, setErased, tellOwnTab } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { BackupError, loadRules, together, type Backup, type Rules } from './check.ts';
import { merge, type Added } from './merge.ts';
import { readBackup } from './read.ts';
import { writeBackup } from './write.ts';

const t = portalText('backup');

/** How an action went, in words for the player. */
export interface ActionResult {
  readonly ok: boolean;
  readonly text: string;
  /** Brings back what an import left out because it had been deleted here. */
  readonly revive?: () => Promise<ActionResult>;
}

export async function exportBackup(): Promise<ActionResult> {
  const { files, results, lists, reports, hasSecrets, unreadable, whole } = await writeBackup(
    await loadRules(),
  );
  const nameOf = (index: number): string =>
    `parlour-backup-${today()}${files.length > 1 ? `-${index + 1}-of-${files.length}` : ''}.json`;
  files.forEach((file, index) => download(nameOf(index), 'application/json', file));
  const text = sentences(
    files.length > 1
      ? t('exportedParts', { files: files.length, results, lists })
      : t('exported', { name: nameOf(0), results, lists }),
    reports > 0 && t('exportedReports', { count: reports }),
    hasSecrets && t('holdsSecrets'),
    !whole && t('databaseMissing'),
    unreadable > 0 && t('unreadableItems', { count: unreadable }),
  );
  return { ok: whole, text };
}

function describe(added: Added): string {
  const { results, repaired, lists, reports, items, rounds, removed, preferences, kept } = added;
  const things = [
    results > 0 && t('results', { count: results }),
    lists > 0 && t('lists', { count: lists }),
    reports > 0 && t('reports', { count: reports }),
    items > 0 && t('items'),
    rounds > 0 && t('rounds', { count: rounds }),
    preferences && (kept ? t('somePreferences') : t('preferences')),
  ].filter((thing) => thing !== false);
  const changes = sentences(
    things.length > 0 && t('added', { things: t.list(things) }),
    repaired > 0 && t('repaired', { count: repaired }),
    removed > 0 && t('removed', { count: removed }),
  );
  return sentences(changes || t('nothingAdded'), kept && t('keptPreferences'));
}

async function readFiles(files: readonly File[], rules: Rules): Promise<Backup> {
  const parts: Backup[] = [];
  for (const file of files) {
    try {
      parts.push(await readBackup(file, rules));
    } catch (error) {
      if (!(error instanceof BackupError) || files.length === 1) throw error;
      const message = sentences(t('badFile', { name: file.name }), error.message);
      throw new BackupError(error.problem, message);
    }
  }
  return together(parts);
}

async function take(read: (rules: Rules) => Backup | Promise<Backup>): Promise<ActionResult> {
  try {
    const rules = await loadRules();
    const backup = await read(rules);
    setErased(false);
    const added = await merge(backup, rules, 'backup');
    if (added.revivals.length === 0) return { ok: true, text: describe(added) };
    const revive = (): Promise<ActionResult> => take(() => ({ ...backup, items: added.revivals }));
    return { ok: true, text: sentences(describe(added), t('leftOut')), revive };
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    return { ok: false, text: sentences(error.message, t('nothingChanged')) };
  }
}

export function importBackup(...files: readonly File[]): Promise<ActionResult> {
  return take((rules) => readFiles(files, rules));
}

export async function eraseEverything(): Promise<ActionResult> {
  // The outbox goes first, or another tab could file it in the new, empty database.
  eraseStorage();
  try {
    await eraseDatabase();
    return { ok: true, text: t('erased') };
  } catch {
    return { ok: false, text: t('notErased') };
  } finally {
    // Another tab may have written in the moment before it heard.
    eraseStorage();
    tellOwnTab();
  }
}
