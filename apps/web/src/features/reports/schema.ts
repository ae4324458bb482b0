import * as v from 'valibot';
import { MAX_ENTRIES, SHARED_GAMES } from '../lists/list.ts';
import { languageSchema } from '../lists/schema.ts';
import { REPORT_FORMAT, type Report } from './report.ts';

const pupilSchema = v.object({
  id: v.optional(v.string()),
  name: v.string(),
  results: v.array(v.object({ save: v.unknown(), helped: v.boolean() })),
});

/** A stored or backed-up report. Its saves are checked when they are replayed. */
export const reportSchema: v.GenericSchema<unknown, Report> = v.object({
  format: v.literal(REPORT_FORMAT),
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  name: v.string(),
  game: v.picklist(SHARED_GAMES),
  language: languageSchema,
  entries: v.pipe(
    v.array(v.object({ text: v.string(), clue: v.optional(v.string()) })),
    v.maxLength(MAX_ENTRIES),
  ),
  pupils: v.array(pupilSchema),
  updatedAt: v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(8e15)),
});
