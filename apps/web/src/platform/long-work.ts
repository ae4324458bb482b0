// Work on many thousands of records, in steps so short that the page can answer between them.

/** How far some long work has got with one of its stages. */
export interface Progress {
  readonly stage: 'reading' | 'checking' | 'saving' | 'sending';
  /** From 0 to 1, if there is any way to tell. */
  readonly share?: number;
}

const STEP_MS = 25;
/** So many records are read or written well within a step. */
const BATCH = 250;

const watchers = new Set<(progress: Progress) => void>();

/** Calls back as any long work on this page goes on. Work that fits in one step is not reported. */
export function watchProgress(onProgress: (progress: Progress) => void): () => void {
  watchers.add(onProgress);
  return () => watchers.delete(onProgress);
}

export function reportProgress(stage: Progress['stage'], share?: number): void {
  for (const watcher of watchers) watcher({ stage, share });
}

/** Lets the page answer and paint. A timer would be held to one a second in a hidden tab. */
export function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener('message', () => {
      port1.close();
      resume();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Work that can stop for a moment wherever it yields. It yields how far it has got, from 0 to 1. */
export type Steps<Outcome> = Generator<number, Outcome, undefined>;

export function runAtOnce<Outcome>(steps: Steps<Outcome>): Outcome {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** Pauses whenever the work has gone on for long enough. That would end a transaction: see `mapRequests`. */
export async function runWithPauses<Outcome>(
  stage: Progress['stage'],
  steps: Steps<Outcome>,
): Promise<Outcome> {
  let stepEnd = performance.now() + STEP_MS;
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    if (performance.now() <= stepEnd) continue;
    reportProgress(stage, step.value);
    await pause();
    stepEnd = performance.now() + STEP_MS;
  }
  return step.value;
}

/** `map`, with pauses. */
export function mapWithPauses<Item, Mapped>(
  stage: Progress['stage'],
  items: readonly Item[],
  map: (item: Item, index: number) => Mapped,
): Promise<Mapped[]> {
  function* steps(): Steps<Mapped[]> {
    const mapped: Mapped[] = [];
    for (const [index, item] of items.entries()) {
      yield index / items.length;
      mapped.push(map(item, index));
    }
    return mapped;
  }
  return runWithPauses(stage, steps());
}

/** Hands `work` a batch at a time. The page answers while `work` waits for the database. */
export async function inBatches<Item, Mapped>(
  stage: Progress['stage'],
  items: readonly Item[],
  work: (batch: readonly Item[]) => Promise<readonly Mapped[]>,
): Promise<Mapped[]> {
  const mapped: Mapped[] = [];
  for (let from = 0; from < items.length; from += BATCH) {
    if (from > 0) reportProgress(stage, from / items.length);
    mapped.push(...(await work(items.slice(from, from + BATCH))));
  }
  return mapped;
}

/** Makes a request of the database for each item, and gives the answers in order. */
export function mapRequests<Item, Answer>(
  stage: Progress['stage'],
  items: readonly Item[],
  request: (item: Item) => Promise<Answer>,
): Promise<Answer[]> {
  return inBatches(stage, items, (batch) => Promise.all(batch.map(request)));
}
