import { today } from '../../platform/clock.ts';
import { eraseDatabase } from '../../platform/database.ts';
import { download } from '../../platform/download.ts';
import { storedKeys, writeText } from '../../platform/storage.ts';
import { plural } from '../../shell/plural.ts';
import { loadRules } from './check.ts';
import { BackupError } from './format.ts';
import { mergeBackup, type Added } from './merge.ts';
import { readBackup } from './read.ts';
import { writeBackup } from './write.ts';

/** How an action went, in words for the player. */
export interface Report {
  readonly ok: boolean;
  readonly text: string;
}

export async function exportBackup(): Promise<Report> {
  const { text, results, lists, unreadable, whole } = await writeBackup(await loadRules());
  const name = `parlour-backup-${today()}.json`;
  download(name, 'application/json', text);
  const held = `${name}, with ${plural(results, 'result')} and ${plural(lists, 'list')}`;
  const sentences = [
    `Exported ${held}.`,
    !whole && 'This browser’s database would not open, so anything in it is missing.',
    unreadable > 0 &&
      `Importing it will not bring back ${plural(unreadable, 'damaged or newer item')}.`,
  ];
  return { ok: whole, text: sentences.filter(Boolean).join(' ') };
}

function describe({ results, repaired, lists, rounds, preferences }: Added): string {
  const parts = [
    results > 0 && plural(results, 'result'),
    lists > 0 && plural(lists, 'list'),
    rounds > 0 && `${plural(rounds, 'round')} in progress`,
    preferences && 'your preferences',
  ].filter((part) => part !== false);
  const sentences = [
    parts.length > 0 && `Added ${new Intl.ListFormat('en-GB').format(parts)}.`,
    repaired > 0 && `Repaired ${plural(repaired, 'result')}.`,
  ];
  return (
    sentences.filter(Boolean).join(' ') ||
    'Nothing was added: this backup has nothing new for this device.'
  );
}

export async function importBackup(file: Blob): Promise<Report> {
  try {
    const rules = await loadRules();
    const added = await mergeBackup(await readBackup(file, rules), rules);
    return { ok: true, text: describe(added) };
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    return { ok: false, text: `${error.message} Nothing was changed.` };
  }
}

export async function eraseEverything(): Promise<Report> {
  // The outbox goes first, or another tab could file it in the new, empty database.
  for (const key of storedKeys('')) writeText(key, null);
  try {
    await eraseDatabase();
    return { ok: true, text: 'Your data has been erased from this browser.' };
  } catch {
    const text =
      'Your results and lists could not be erased. Close other Parlour tabs and try again.';
    return { ok: false, text };
  }
}
