// The two libraries that open a file each work in one go, which would freeze the page.
import { askWorker } from '../../../platform/worker.ts';
import type { FileError, Sheet } from './read-file.ts';

export function readWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[] | FileError> {
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' });
  return askWorker('reading', worker, bytes);
}

export function detectEncoding(bytes: Uint8Array): Promise<string | null> {
  const worker = new Worker(new URL('./encoding.worker.ts', import.meta.url), { type: 'module' });
  return askWorker('reading', worker, bytes);
}
