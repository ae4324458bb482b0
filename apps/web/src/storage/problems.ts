import { createStore } from 'zustand';

/** Storage is blocked or full; a record was damaged; a record is from a later release. */
export type StorageProblem = 'unsaved' | 'damaged' | 'newer';

/** The problems met on this page. The shell tells the player of each one once. */
export const storageProblems = createStore<readonly StorageProblem[]>(() => []);

export function reportStorage(problem: StorageProblem): void {
  storageProblems.setState((met) => (met.includes(problem) ? met : [...met, problem]), true);
}
