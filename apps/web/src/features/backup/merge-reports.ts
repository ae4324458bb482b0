import * as v from 'valibot';
import type { Transaction } from '../../platform/database.ts';
import { mergePupils, reportSchema, type Report } from '../reports/report.ts';

/** Adds reports, and pupils to those that are here already. Gives how many are new or changed. */
export async function mergeReports(
  transaction: Transaction,
  reports: readonly Report[],
): Promise<number> {
  const store = transaction.objectStore('reports');
  let count = 0;
  for (const report of reports) {
    const record = await store.get(report.id);
    const parsed = v.safeParse(reportSchema, record ?? { ...report, pupils: [] });
    // A damaged or newer record is left alone.
    if (!parsed.success) continue;
    const here = parsed.output;
    const pupils = mergePupils(here.pupils, report.pupils);
    if (record && pupils === here.pupils) continue;
    await store.put({ ...here, pupils, updatedAt: Math.max(here.updatedAt, report.updatedAt) });
    count += 1;
  }
  return count;
}
