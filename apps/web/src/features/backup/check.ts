import { load, save, type Game, type Playthrough } from '@parlour/core';
import { parsePreference } from '@parlour/games/kit';
import * as v from 'valibot';
import { games } from '../../catalog/games.ts';
import { portalText } from '../../shell/text.ts';
import { FREE, isOrigin, parseKey, roundKey, SETTINGS_KEY } from '../../storage/keys.ts';
import { ITEM_FORMAT, itemSchema, type Item } from '../../storage/merge-items.ts';
import { settingsSpec } from '../../storage/preferences.ts';
import { isNewerThan, RECORD_FORMAT } from '../../storage/record.ts';
import { RESULT_FORMAT, saveOf, summarySchema } from '../../storage/summary.ts';
import { LIST_FORMAT, listSchema, type List } from '../lists/list.ts';
import { REPORT_FORMAT, reportSchema, type Report } from '../reports/report.ts';
import type { Result } from '../results/outbox.ts';

const t = portalText('backup');

/** Format 2 adds `reports`, and 3 `items`. A backup is written in the earliest that holds it. */
export const BACKUP_FORMAT = 3;
export const MAX_BACKUP_BYTES = 100_000_000;

/** What a backup holds, or a linked device sent, once it has passed every check. */
export interface Backup {
  readonly results: readonly Result[];
  readonly lists: readonly List[];
  readonly reports: readonly Report[];
  readonly items: readonly Item[];
  /** The `data` of localStorage records, by key: settings, preferences and rounds. */
  readonly records: readonly (readonly [key: string, data: unknown])[];
}

export type Source = 'backup' | 'device';

/** Several backups, such as the parts of a large export, as one. */
export function together(parts: readonly Backup[]): Backup {
  return {
    results: parts.flatMap(({ results }) => results),
    lists: parts.flatMap(({ lists }) => lists),
    reports: parts.flatMap(({ reports }) => reports),
    items: parts.flatMap(({ items }) => items),
    records: parts.flatMap(({ records }) => records),
  };
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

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

const objectSchema = v.looseObject({});

/** Whether fields can be read from a value. A merge reads what it can even of a damaged item. */
export const isObject = (raw: unknown): raw is Record<string, unknown> => v.is(objectSchema, raw);

// Each check gives a clean value or throws a BackupError that names the item.

/** An item of a backup: a result or list by its number, or a record by its key. */
/** What a message about damage names. */
type Subject = { readonly item: 'result' | 'list' | 'record'; readonly name: string };

export type Rules = ReadonlyMap<unknown, Game>;

const RECORD_KEY = /^[a-z][\w-]{0,40}(:.{1,200})?$/;
/** Far more than any record needs, and about all that localStorage holds. */
const MAX_RECORD_LENGTH = 2_500_000;

export async function loadRules(): Promise<Rules> {
  const loaded = await Promise.all(games.map((entry) => entry.loadRules()));
  return new Map(loaded.map((game) => [game.id, game]));
}

function parse<Value>(
  schema: v.GenericSchema<unknown, Value>,
  raw: unknown,
  subject: Subject,
): Value {
  const { success, output, issues } = v.safeParse(schema, raw, { abortEarly: true });
  if (success) return output;
  const field = issues[0].path?.[0]?.key;
  throw damaged(
    typeof field === 'string' ? t('badField', { ...subject, field }) : t('badItem', subject),
  );
}

function replayed(game: Game, rawSave: unknown, subject: Subject): Playthrough {
  const loaded = load(game, rawSave);
  if (loaded.ok) return loaded.playthrough;
  throw loaded.error === 'newer' ? newer() : damaged(t('badMoves', subject));
}

/** A result whose log was lost has `null` for its save: it still counts, but has no review. */
export function checkResult(raw: unknown, rules: Rules, position: number): Result {
  const subject: Subject = { item: 'result', name: `${position}` };
  if (isNewerThan(RESULT_FORMAT, raw)) throw newer();
  const summary = parse(summarySchema, raw, subject);
  const { id, status, startedOn, finishedAt } = summary;
  // A time in 1970 for a round that began later was written in seconds, not milliseconds.
  if (finishedAt < Date.UTC(1971, 0) && startedOn > '1971') {
    throw damaged(t('badTime', subject));
  }
  const rawSave = saveOf(raw);
  const game = rules.get(summary.game);
  if (!game) {
    // If the save names the same unknown game, it is a game of a later release.
    throw isObject(rawSave) && rawSave.game === summary.game
      ? newer()
      : damaged(t('badGame', subject));
  }
  if (rawSave === null) return { summary, log: { id, save: null } };
  const playthrough = replayed(game, rawSave, subject);
  if (game.view(playthrough.state).status !== status) {
    throw damaged(t('badEnding', subject));
  }
  return { summary, log: { id, save: save(game, playthrough) } };
}

export function checkList(raw: unknown, position: number): List {
  if (isNewerThan(LIST_FORMAT, raw)) throw newer();
  return parse(listSchema, raw, { item: 'list', name: `${position}` });
}

export function checkReport(raw: unknown, position: number): Report {
  if (isNewerThan(REPORT_FORMAT, raw)) throw newer();
  const parsed = v.safeParse(reportSchema, raw);
  if (!parsed.success) throw damaged(t('badReport', { position }));
  return parsed.output;
}

/** Only the envelope. The feature that owns an item checks its data whenever it reads it. */
export function checkItem(raw: unknown, position: number): Item {
  if (isNewerThan(ITEM_FORMAT, raw)) throw newer();
  const parsed = v.safeParse(itemSchema, raw);
  if (!parsed.success || !fitsStorage(raw)) throw damaged(t('badKept', { position }));
  return parsed.output;
}

const roundSchema = v.object({
  id: v.string(),
  origin: v.custom(isOrigin),
  startedOn: v.string(),
  helped: v.boolean(),
  save: v.object({ game: v.string(), actions: v.array(v.unknown()) }),
});

function checkRound(key: string, round: unknown, rules: Rules, subject: Subject): void {
  if (!v.is(roundSchema, round) || !key.startsWith(roundKey(round.save.game, FREE))) {
    throw damaged(t('badRound', subject));
  }
  // A match is left to its page to check: earlier releases exported it unchecked.
  const game = rules.get(round.save.game);
  if (game) replayed(game, round.save, subject);
}

const recordSchema = v.object({ format: v.literal(RECORD_FORMAT), data: objectSchema });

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
  const subject: Subject = { item: 'record', name: key.slice(0, 60) };
  const type = parseKey(key)?.type;
  if (isNewerThan(RECORD_FORMAT, raw)) throw newer();
  if (!v.is(recordSchema, raw)) throw damaged(t('badItem', subject));
  const { data } = raw;
  const isValid =
    RECORD_KEY.test(key) &&
    type !== 'outbox' &&
    type !== 'set-aside' &&
    type !== 'uses' &&
    type !== 'link' &&
    fitsStorage(data) &&
    (key !== SETTINGS_KEY || parsePreference(settingsSpec, data));
  if (!isValid) throw damaged(t('badItem', subject));
  if (type === 'round') checkRound(key, data, rules, subject);
  return data;
}
