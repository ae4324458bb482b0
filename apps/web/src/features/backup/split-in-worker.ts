import { askWorker } from '../../platform/worker.ts';
import type { SplitBackup, SplitProblem } from './split.ts';

export function splitBackup(buffer: ArrayBuffer): Promise<SplitBackup | SplitProblem> {
  const worker = new Worker(new URL('./split.worker.ts', import.meta.url), { type: 'module' });
  return askWorker('reading', worker, buffer);
}
