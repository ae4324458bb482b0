import type { List } from '../lists/list.ts';
import type { Report } from '../reports/report.ts';
import type { Result } from '../results/outbox.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('backup');

export const BACKUP_APP = 'parlour';
/** Format 2 adds `reports`. A backup that has none is written as format 1. */
export const BACKUP_FORMAT = 2;
export const MAX_BACKUP_BYTES = 100_000_000;

/** A backup that has passed every check. */
export interface Backup {
  readonly results: readonly Result[];
  readonly lists: readonly List[];
  readonly reports: readonly Report[];
  /** The `data` of localStorage records, by key: settings, preferences and rounds. */
  readonly records: readonly (readonly [key: string, data: unknown])[];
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

export const damaged = (message: string): BackupError => new BackupError('damaged', message);

export const newer = (): BackupError => new BackupError('newer', t('newer'));
