import { readText } from '../platform/storage.ts';
import { fieldsOf } from '../untrusted/fields.ts';
import { roundKey, type Origin } from './round.ts';

/** Whether a stored round has been begun and not finished. It only peeks: the game's page checks. */
export function isUnderWay(gameId: string, origin: Origin): boolean {
  try {
    const { data } = fieldsOf(JSON.parse(readText(roundKey(gameId, origin)) ?? ''));
    const { status, save } = fieldsOf(data);
    const { actions } = fieldsOf(save);
    return status === 'playing' && Array.isArray(actions) && actions.length > 0;
  } catch {
    return false;
  }
}
