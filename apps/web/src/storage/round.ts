import {
  load,
  save,
  type Game,
  type GameTypes,
  type Playthrough,
  type Save,
  type Status,
} from '@parlour/core';
import { fieldsOf } from '@parlour/games/kit';
import { readText } from '../platform/storage.ts';
import { isOrigin, roundKey, type Origin } from './keys.ts';
import { NEWER, storedRecord, type StoredRecord } from './record.ts';

export interface Round<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly origin: Origin;
  /** The local date on which it was dealt. */
  readonly startedOn: string;
  /** For a free round of words: the language of the page that dealt it. */
  readonly pageLanguage?: unknown;
  readonly helped: boolean;
  readonly playthrough: Playthrough<T>;
  /** Input that is not yet a move, in a shape that only the game knows. */
  readonly draft: unknown;
}

/**
 * A round as it is stored. `status` lets the home page offer "Resume" without loading the rules.
 */
export function roundData<T extends GameTypes>(
  game: Game<T>,
  { playthrough, ...round }: Round<T>,
  status: Status = game.view(playthrough.state).status,
): Omit<Round<T>, 'playthrough'> & { readonly status: Status; readonly save: Save<T> } {
  return { ...round, status, save: save(game, playthrough) };
}

export function roundRecord<T extends GameTypes>(
  game: Game<T>,
  origin: Origin,
): StoredRecord<Round<T>> {
  return storedRecord<Round<T>>(roundKey(game.id, origin), (data) => {
    const { id, origin, startedOn, pageLanguage, helped, save: rawSave, draft } = fieldsOf(data);
    const loaded = load(game, rawSave);
    if (!loaded.ok) return loaded.error === 'newer' ? NEWER : undefined;
    if (typeof id !== 'string' || typeof startedOn !== 'string') return undefined;
    if (typeof helped !== 'boolean' || !isOrigin(origin)) return undefined;
    const { playthrough } = loaded;
    return { id, origin, startedOn, pageLanguage, helped, playthrough, draft };
  });
}

/**
 * A stored record's fields, unchecked, for a page that only glances at it. A damaged record is left
 * for the game's own page to set aside and report.
 */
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
