import { load, save, type Game, type Playthrough } from '@parlour/core';
import * as v from 'valibot';
import { games } from '../../games/registry.ts';
import { LIST_FORMAT, type List } from '../lists/list.ts';
import { listSchema } from '../lists/schema.ts';
import type { Result } from '../results/outbox.ts';
import { isNewerThan, RESULT_FORMAT, summarySchema } from '../../storage/summary.ts';
import { RECORD_FORMAT } from '../../storage/record.ts';
import { isOrigin, roundKey } from '../../storage/round.ts';
import { settings } from '../../storage/settings.ts';
import { fieldsOf } from '@parlour/games/kit';
import { damaged, newer } from './format.ts';

// Each check gives a clean value or throws a BackupError, in which `place` names the item.

export type Rules = ReadonlyMap<unknown, Game>;

const RECORD_KEY = /^(?!outbox:|set-aside:)[a-z][\w-]{0,40}(:.{1,200})?$/;
/** Far more than any record needs, and about all that localStorage holds. */
const MAX_RECORD_LENGTH = 2_500_000;

export async function loadRules(): Promise<Rules> {
  const recaps = await Promise.all(games.map((entry) => entry.loadRecap()));
  return new Map(recaps.map(({ recap }) => [recap.game.id, recap.game]));
}

function parse<Value>(schema: v.GenericSchema<unknown, Value>, raw: unknown, place: string): Value {
  const { success, output, issues } = v.safeParse(schema, raw, { abortEarly: true });
  if (success) return output;
  const field = issues[0].path?.[0]?.key;
  throw damaged(
    typeof field === 'string' ? `${place} has no valid “${field}”` : `${place} is not valid`,
  );
}

function replayed(game: Game, rawSave: unknown, place: string): Playthrough {
  const loaded = load(game, rawSave);
  if (loaded.ok) return loaded.playthrough;
  throw loaded.error === 'newer' ? newer() : damaged(`the moves of ${place} cannot be replayed`);
}

/** A result whose log was lost has `null` for its save: it still counts, but has no review. */
export function checkResult(raw: unknown, rules: Rules, place: string): Result {
  if (isNewerThan(RESULT_FORMAT, raw)) throw newer();
  const summary = parse(summarySchema, raw, place);
  const { id, status, startedOn, finishedAt } = summary;
  // Read as milliseconds, any time in seconds falls in 1970.
  if (finishedAt < Date.UTC(1971, 0) && startedOn > '1971') {
    throw damaged(`the “finishedAt” of ${place} is not in milliseconds`);
  }
  const rawSave = fieldsOf(raw).save;
  const game = rules.get(summary.game);
  if (!game) {
    throw fieldsOf(rawSave).game === summary.game
      ? newer()
      : damaged(`${place} is of no known game`);
  }
  if (rawSave === null) return { summary, log: { id, save: null } };
  const playthrough = replayed(game, rawSave, place);
  if (game.view(playthrough.state).status !== status) {
    throw damaged(`the moves of ${place} do not lead to its ending`);
  }
  return { summary, log: { id, save: save(game, playthrough) } };
}

export function checkList(raw: unknown, place: string): List {
  if (isNewerThan(LIST_FORMAT, raw)) throw newer();
  return parse(listSchema, raw, place);
}

function checkRound(key: string, data: unknown, rules: Rules, place: string): void {
  const { id, origin, startedOn, helped, save: rawSave } = fieldsOf(data);
  const { game: gameId, actions } = fieldsOf(rawSave);
  const isRound =
    typeof id === 'string' &&
    typeof startedOn === 'string' &&
    typeof helped === 'boolean' &&
    typeof gameId === 'string' &&
    Array.isArray(actions) &&
    isOrigin(origin) &&
    key.startsWith(roundKey(gameId, { kind: 'free' }));
  if (!isRound) throw damaged(`${place} is not a round`);
  // The rules of a match are not at hand. Its page checks it, as it does whatever it loads.
  const game = rules.get(gameId);
  if (game) replayed(game, rawSave, place);
}

function fitsStorage(data: unknown): boolean {
  try {
    return JSON.stringify(data).length <= MAX_RECORD_LENGTH;
  } catch {
    // It is nested too deeply to be written.
    return false;
  }
}

/** Gives the record's data. */
export function checkRecord(key: string, raw: unknown, rules: Rules): unknown {
  const place = `the record “${key.slice(0, 60)}”`;
  if (isNewerThan(RECORD_FORMAT, raw)) throw newer();
  const { format, data } = fieldsOf(raw);
  const isValid =
    RECORD_KEY.test(key) &&
    format === RECORD_FORMAT &&
    data === fieldsOf(data) &&
    fitsStorage(data) &&
    (key !== 'settings' || settings.parse(data));
  if (!isValid) throw damaged(`${place} is not valid`);
  if (key.startsWith('round:')) checkRound(key, data, rules, place);
  return data;
}
