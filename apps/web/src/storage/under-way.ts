import { readText } from '../platform/storage.ts';
import { fieldsOf } from '@parlour/games/kit';
import { roundKey, type Origin } from './keys.ts';

/** A record's fields, unchecked. Nothing is set aside or reported: the game's page does that. */
export function peek(key: string): ReturnType<typeof fieldsOf> {
  try {
    return fieldsOf(fieldsOf(JSON.parse(readText(key) ?? '')).data);
  } catch {
    return {};
  }
}

/** Whether a stored round has been begun and not finished. */
export function isUnderWay(gameId: string, origin: Origin): boolean {
  const { status, save } = peek(roundKey(gameId, origin));
  const { actions } = fieldsOf(save);
  return status === 'playing' && Array.isArray(actions) && actions.length > 0;
}
