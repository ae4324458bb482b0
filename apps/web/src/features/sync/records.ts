// The records of localStorage that follow a player: rounds in progress, and a game's bests.
import { draw } from '@parlour/core';
import * as v from 'valibot';
import { changeDatabase } from '../../platform/database.ts';
import { storedKeys } from '../../platform/storage.ts';
import { parseKey } from '../../storage/keys.ts';
import { ITEM_FORMAT, putItems } from '../../storage/merge-items.ts';
import { RECORD_FORMAT } from '../../storage/record.ts';
import { peek } from '../../storage/round.ts';
import { isObject, type Backup } from '../backup/check.ts';
import { isBegun, isPlaying, LEFT_ROUND, movesOf } from '../backup/merge-rounds.ts';
import type { Thing } from './entries.ts';

function kindOf(key: string): string | undefined {
  const parsed = parseKey(key);
  return parsed?.type === 'round' ? parsed.origin.kind : parsed?.type;
}

/** A shared list is a pupil's work, which stays on their device, as practice and settings do. */
export const follows = (key: string): boolean =>
  ['free', 'daily', 'challenge', 'records'].includes(kindOf(key) ?? '');

export const sharedSchema = v.record(
  v.string(),
  v.object({ print: v.number(), roundId: v.optional(v.string()), moves: v.number() }),
);

/** For each key, the state of its record that the log is known to have. */
export type Shared = v.InferOutput<typeof sharedSchema>;

/** The print leaves out typing, and the id of a round that is the same puzzle on every device. */
function stateOf(key: string, data: Readonly<Record<string, unknown>>): Shared[string] {
  const roundId = kindOf(key) === 'free' ? String(data.id) : undefined;
  const what =
    kindOf(key) === 'records' ? data : [roundId, movesOf(data), data.helped, data.startedOn];
  return { print: draw(JSON.stringify(what), 0, 2 ** 32), roundId, moves: movesOf(data).length };
}

/** An untouched daily is worth sending: having been opened on its day, it can save a streak. */
function isWorthSending(key: string, data: object): boolean {
  if (kindOf(key) === 'records') return Object.keys(data).length > 0;
  return kindOf(key) === 'daily' ? isPlaying(data) : isBegun(data);
}

export interface RecordChanges {
  readonly things: readonly Thing[];
  /** What the log has once they are sent. */
  readonly shared: Shared;
  /** The free rounds that were sent, and are no longer in progress here. */
  readonly ended: readonly Shared[string][];
}

export function changedRecords(before: Shared): RecordChanges {
  const things: Thing[] = [];
  const shared: Shared = {};
  for (const key of storedKeys('').filter(follows)) {
    const data = peek(key);
    if (!isWorthSending(key, data)) continue;
    const state = (shared[key] = stateOf(key, data));
    if (state.print !== before[key]?.print)
      things.push(['record', [key, { format: RECORD_FORMAT, data }]]);
  }
  const ended = Object.entries(before).flatMap(([key, state]) =>
    state.roundId !== undefined && state.roundId !== shared[key]?.roundId ? state : [],
  );
  return { things, shared, ended };
}

/** Marks those that ended with no result, so that other devices let the next round take their place. */
export function markLeftRounds(ended: RecordChanges['ended']): Promise<void> {
  return changeDatabase(async (transaction) => {
    for (const { roundId: id = '', moves } of ended) {
      if ((await transaction.objectStore('summaries').getKey(id)) !== undefined) continue;
      const item = {
        format: ITEM_FORMAT,
        kind: LEFT_ROUND,
        id,
        life: 0,
        at: moves,
        data: moves,
      } as const;
      await putItems(transaction, [item]);
    }
  });
}

/** Of the records that arrived, those that this device now has too, and so need not send back. */
export function sharedAmong(records: Backup['records']): Shared {
  const shared: Shared = {};
  for (const [key, data] of records) {
    const here = stateOf(key, peek(key));
    if (isObject(data) && stateOf(key, data).print === here.print) shared[key] = here;
  }
  return shared;
}
