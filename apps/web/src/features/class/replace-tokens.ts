import { keys } from './records.ts';
import { replaceToken } from './teacher-log.ts';

/** Called when the key of the linked devices is changed. It rejects if any class keeps its old token. */
export async function replaceTokens(): Promise<void> {
  await Promise.all((await keys.read()).map(replaceToken));
}
