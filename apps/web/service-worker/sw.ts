import type { Release } from './release.ts';
import { startWorker } from './worker.ts';

declare const self: ServiceWorkerGlobalScope;
/** The build writes it at the top of sw.js. */
declare const RELEASE: Release;

startWorker(self, RELEASE);
