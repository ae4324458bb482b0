import { reportProgress, type Progress } from './long-work.ts';

/** Work that is done sooner than this needs no sign that it is going on. */
const QUICK_MS = 300;

/** Gives a new worker one job, and ends it once it has answered. It is for work that has no steps. */
export function askWorker<Answer>(
  stage: Progress['stage'],
  worker: Worker,
  job: unknown,
): Promise<Answer> {
  const timer = setTimeout(() => reportProgress(stage), QUICK_MS);
  return new Promise<Answer>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', reject);
    worker.postMessage(job);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
