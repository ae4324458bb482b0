/**
 * What a page may ask a worker: its release's digest, or to store what offline play still lacks.
 * The two can be of different releases, so these never change.
 */
export interface Answers {
  release: string;
  keep: boolean;
}

export function ask<Question extends keyof Answers>(
  worker: ServiceWorker,
  question: Question,
): Promise<Answers[Question]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Waits until a new worker has got as far as a state. False if it fails first. */
export async function reaches(
  worker: ServiceWorker,
  state: 'installed' | 'activated',
): Promise<boolean> {
  const order = ['parsed', 'installing', 'installed', 'activating', 'activated', 'redundant'];
  while (order.indexOf(worker.state) < order.indexOf(state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker.state !== 'redundant';
}

/** The work's result, or `undefined` if it takes longer than this. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}
