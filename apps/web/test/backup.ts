import { loadRules } from '../src/features/backup/check.ts';
import { writeBackup } from '../src/features/backup/write.ts';

/** An export of all that is stored, with each file as its text. */
export async function exportedTexts(maxBytes?: number) {
  const written = await writeBackup(await loadRules(), maxBytes);
  return { ...written, files: await Promise.all(written.files.map((file) => file.text())) };
}
