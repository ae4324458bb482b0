import { now } from '../../platform/clock.ts';
import { createCollection } from '../../storage/collection.ts';
import { REPORT_FORMAT, type ClassResults } from './report.ts';
import { reportSchema } from './schema.ts';

const reports = createCollection('reports', reportSchema, REPORT_FORMAT);

/** The class reports kept in this browser. */
export const { useItems: useReports, watch: watchReports, remove: deleteReport } = reports;

/** Keeps results under an id of at most 64 characters, in place of any before. False if it cannot. */
export function keepReport(id: string, results: ClassResults): Promise<boolean> {
  return reports.save({ ...results, format: REPORT_FORMAT, id, updatedAt: now() });
}
