import { reportProgress } from '../../../platform/long-work.ts';
import type { FileError, Sheet } from './read-file.ts';

/** A workbook that is read sooner than this needs no sign that it is being read. */
const QUICK_MS = 300;

/** The library reads a workbook in one go, which for a large one would freeze the page for seconds. */
export function readWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[] | FileError> {
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' });
  const timer = setTimeout(() => reportProgress('reading'), QUICK_MS);
  return new Promise<Sheet[] | FileError>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', reject);
    worker.postMessage(bytes, [bytes.buffer]);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
