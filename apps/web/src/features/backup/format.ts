import type { List } from '../lists/list.ts';
import type { Result } from '../results/outbox.ts';

export const BACKUP_APP = 'parlour';
export const BACKUP_FORMAT = 1;
export const MAX_BACKUP_BYTES = 100_000_000;

/** A backup that has passed every check. */
export interface Backup {
  readonly results: readonly Result[];
  readonly lists: readonly List[];
  /** The `data` of localStorage records, by key: settings, preferences and rounds. */
  readonly records: ReadonlyMap<string, unknown>;
}

export type BackupProblem = 'too-big' | 'unreadable' | 'foreign' | 'damaged' | 'newer' | 'unsaved';

/** Why nothing was imported. The message is for the player. */
export class BackupError extends Error {
  override readonly name = 'BackupError';
  readonly problem: BackupProblem;

  constructor(problem: BackupProblem, message: string) {
    super(message);
    this.problem = problem;
  }
}

export function damaged(cause: string): BackupError {
  return new BackupError('damaged', `This backup is damaged: ${cause}.`);
}

export function newer(): BackupError {
  return new BackupError(
    'newer',
    'This backup is from a newer version of Parlour. Update Parlour here, then try again.',
  );
}
