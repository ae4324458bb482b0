import { load, save, type Game, type GameTypes, type Playthrough } from '@parlour/core';
import { fieldsOf } from '../platform/fields.ts';
import { NEWER, storedRecord, type StoredRecord } from './record.ts';

/** Why a round is played. `key` tells apart those of one kind: a daily's date, a link's digest. */
export interface Origin {
  readonly kind: 'free' | 'practice' | 'daily' | 'challenge' | 'list';
  readonly key?: string;
}

export interface Round<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly origin: Origin;
  /** The local date on which it was dealt. */
  readonly startedOn: string;
  readonly helped: boolean;
  readonly playthrough: Playthrough<T>;
}

export interface SavedRound<T extends GameTypes> {
  readonly round: Round<T>;
  /** Passing input, in a shape that only the game's screen knows. */
  readonly draft: unknown;
}

const KINDS: readonly unknown[] = ['free', 'practice', 'daily', 'challenge', 'list'];

export function isOrigin(raw: unknown): raw is Origin {
  const { kind, key } = fieldsOf(raw);
  return KINDS.includes(kind) && (key === undefined || typeof key === 'string');
}

/** Each origin has a key of its own, so a daily or a link never disturbs a free round. */
export function roundKey(gameId: string, { kind, key }: Origin): string {
  // Only the latest practice is kept.
  const own = key && kind !== 'practice' ? [key] : [];
  return ['round', gameId, ...(kind === 'free' ? [] : [kind]), ...own].join(':');
}

/** A round as it is stored. `status` lets the home page offer "Resume" without loading the rules. */
export function roundData<T extends GameTypes>(
  game: Game<T>,
  { round: { playthrough, ...round }, draft }: SavedRound<T>,
): object {
  const { status } = game.view(playthrough.state);
  return { ...round, status, save: save(game, playthrough), draft };
}

export function roundRecord<T extends GameTypes>(
  game: Game<T>,
  place: Origin,
): StoredRecord<SavedRound<T>> {
  return storedRecord<SavedRound<T>>(roundKey(game.id, place), (data) => {
    const { id, origin, startedOn, helped, save: rawSave, draft } = fieldsOf(data);
    const loaded = load(game, rawSave);
    if (!loaded.ok) return loaded.error === 'newer' ? NEWER : undefined;
    if (typeof id !== 'string' || typeof startedOn !== 'string') return undefined;
    if (typeof helped !== 'boolean' || !isOrigin(origin)) return undefined;
    return { round: { id, origin, startedOn, helped, playthrough: loaded.playthrough }, draft };
  });
}
