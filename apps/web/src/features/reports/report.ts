import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import { now } from '../../platform/clock.ts';
import { createCollection } from '../../storage/collection.ts';
import {
  languageSchema,
  MAX_ENTRIES,
  SHARED_GAMES,
  type ListEntry,
  type SharedGame,
} from '../lists/list.ts';
import { keyOf, markReport, setPupilsDeleted, withoutDeleted } from './deletions.ts';

export type ReportGame = SharedGame;

export const REPORT_FORMAT = 1;

/** One round that a pupil played, finished or not. */
export interface PupilResult {
  /** A save of the report's game. It is checked when it is replayed. */
  readonly save: unknown;
  /** Whether a hint was taken. Spell it has its hints in the save. */
  readonly helped: boolean;
}

export interface Pupil {
  /** From a result link, or a room's seat. Two pupils may have one name. */
  readonly id?: string;
  readonly name: string;
  /** When the pupil gave that name, if a result link said. */
  readonly namedAt?: number;
  /** In the order played. A later result for an entry replaces an earlier one. */
  readonly results: readonly PupilResult[];
}

/** What a class did with a list. It holds no scores: they are found by replaying the saves. */
export interface ClassResults {
  /** The list's name. */
  readonly name: string;
  readonly game: ReportGame;
  readonly language?: string;
  /** When its room was opened, if it is from one. */
  readonly openedAt?: number;
  /** The columns, in order. An entry that is only in a save is added after them. */
  readonly entries: readonly ListEntry[];
  /** How many entries were set, if some may not be among the columns yet. */
  readonly total?: number;
  readonly pupils: readonly Pupil[];
}

/** A class's results as they are stored and backed up. */
export interface Report extends ClassResults {
  readonly format: typeof REPORT_FORMAT;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}

const timeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(8e15));

const pupilSchema = v.object({
  id: v.optional(v.string()),
  name: v.string(),
  namedAt: v.optional(v.number()),
  results: v.array(v.object({ save: v.unknown(), helped: v.boolean() })),
});

/** A stored or backed-up report. Its saves are checked when they are replayed. */
export const reportSchema: v.GenericSchema<unknown, Report> = v.object({
  format: v.literal(REPORT_FORMAT),
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  name: v.string(),
  game: v.picklist(SHARED_GAMES),
  language: languageSchema,
  openedAt: v.optional(timeSchema),
  entries: v.pipe(
    v.array(v.object({ text: v.string(), clue: v.optional(v.string()) })),
    v.maxLength(MAX_ENTRIES),
  ),
  total: v.optional(v.number()),
  pupils: v.array(pupilSchema),
  updatedAt: timeSchema,
});

const reports = createCollection('reports', reportSchema, REPORT_FORMAT, markReport());

/** The class reports kept in this browser. */
export const {
  useItems: useReports,
  find: findReport,
  watch: watchReports,
  read: readReports,
  remove: deleteReport,
} = reports;

/** The reports that this page has kept, by id, so that a class can file them as they come. */
export const keptHere: StoreApi<Readonly<Record<string, Report>>> = createStore(() => ({}));

/**
 * Keeps results under an id of at most 64 characters, in place of any before. False if it cannot. A
 * deleted report or pupil stays deleted, unless the teacher asks for some pupils to be `revived`.
 */
export async function keepReport(
  id: string,
  results: ClassResults,
  revived?: readonly Pupil[],
): Promise<boolean> {
  const report: Report = { ...results, format: REPORT_FORMAT, id, updatedAt: now() };
  const isStored = await reports.save(report, markReport(revived));
  keptHere.setState({ [id]: report });
  return isStored;
}

/** Removes a pupil from a report for good. False if it cannot. */
export async function deletePupil(reportId: string, pupil: Pupil): Promise<boolean> {
  const found = await reports.find(reportId);
  const report =
    typeof found === 'object' ? found : useReports.getState()?.find(({ id }) => id === reportId);
  if (!report) return false;
  const pupils = report.pupils.filter((other) => keyOf(other) !== keyOf(pupil));
  return reports.save({ ...report, pupils }, async (transaction, stored = report) => {
    await setPupilsDeleted(transaction, { id: reportId, pupils: [pupil] }, true);
    return withoutDeleted(transaction, stored);
  });
}

const saveSchema = v.object({ actions: v.array(v.unknown()) });

export const movesOf = ({ results }: Pupil): number =>
  results.reduce((sum, { save }) => sum + (v.is(saveSchema, save) ? save.actions.length : 0), 0);

/**
 * Adds pupils to a report's. One who is there already is changed only by more moves or a later name,
 * so the order of arrival does not matter. If nothing is new, the answer is `here` itself.
 */
export function mergePupils(here: readonly Pupil[], incoming: readonly Pupil[]): readonly Pupil[] {
  const merged = new Map(here.map((pupil) => [keyOf(pupil), pupil]));
  let changed = false;
  for (const pupil of incoming) {
    const known = merged.get(keyOf(pupil));
    const further = known && movesOf(known) >= movesOf(pupil) ? known : pupil;
    const age = (pupil.namedAt ?? 0) - (known?.namedAt ?? 0);
    const named = age === 0 ? further : age > 0 ? pupil : (known ?? pupil);
    if (further === known && named === known) continue;
    merged.set(keyOf(pupil), { ...named, results: further.results });
    changed = true;
  }
  return changed ? [...merged.values()] : here;
}
