import { sentences } from '@parlour/games/kit';
import { today } from '../../platform/clock.ts';
import { eraseDatabase } from '../../platform/database.ts';
import { download } from '../../platform/sharing.ts';
import { storedKeys, writeText } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { BackupError, loadRules, type Backup, type Rules } from './check.ts';
import { mergeBackup, type Added } from './merge.ts';
import { readBackup } from './read.ts';
import { writeBackup } from './write.ts';

const t = portalText('backup');

/** How an action went, in words for the player. */
export interface ActionResult {
  readonly ok: boolean;
  readonly text: string;
}

export async function exportBackup(): Promise<ActionResult> {
  const { files, results, lists, reports, unreadable, whole } = await writeBackup(
    await loadRules(),
  );
  const nameOf = (index: number): string =>
    `parlour-backup-${today()}${files.length > 1 ? `-${index + 1}-of-${files.length}` : ''}.json`;
  files.forEach((text, index) => download(nameOf(index), 'application/json', text));
  const text = sentences(
    files.length > 1
      ? t('exportedParts', { files: files.length, results, lists })
      : t('exported', { name: nameOf(0), results, lists }),
    reports > 0 && t('exportedReports', { count: reports }),
    !whole && t('databaseMissing'),
    unreadable > 0 && t('unreadableItems', { count: unreadable }),
  );
  return { ok: whole, text };
}

function describe({ results, repaired, lists, reports, rounds, preferences, kept }: Added): string {
  const things = [
    results > 0 && t('results', { count: results }),
    lists > 0 && t('lists', { count: lists }),
    reports > 0 && t('reports', { count: reports }),
    rounds > 0 && t('rounds', { count: rounds }),
    preferences && (kept ? t('somePreferences') : t('preferences')),
  ].filter((thing) => thing !== false);
  const changes = sentences(
    things.length > 0 && t('added', { things: t.list(things) }),
    repaired > 0 && t('repaired', { count: repaired }),
  );
  return sentences(changes || t('nothingAdded'), kept && t('keptPreferences'));
}

/** Several files, such as the parts of a large export, read as one backup. */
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
  return {
    results: parts.flatMap(({ results }) => results),
    lists: parts.flatMap(({ lists }) => lists),
    reports: parts.flatMap(({ reports }) => reports),
    records: parts.flatMap(({ records }) => records),
  };
}

export async function importBackup(...files: readonly File[]): Promise<ActionResult> {
  try {
    const rules = await loadRules();
    return { ok: true, text: describe(await mergeBackup(await readFiles(files, rules), rules)) };
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    return { ok: false, text: sentences(error.message, t('nothingChanged')) };
  }
}

export async function eraseEverything(): Promise<ActionResult> {
  // The outbox goes first, or another tab could file it in the new, empty database.
  for (const key of storedKeys('')) writeText(key, null);
  try {
    await eraseDatabase();
    return { ok: true, text: t('erased') };
  } catch {
    return { ok: false, text: t('notErased') };
  }
}
