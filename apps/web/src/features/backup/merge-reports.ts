import * as v from 'valibot';
import type { Transaction } from '../../platform/database.ts';
import { queueChange, type Item } from '../../storage/merge-items.ts';
import { keyOf, PUPIL_MARK, REPORT_MARK, withoutDeleted } from '../reports/deletions.ts';
import { mergePupils, reportSchema, type Report } from '../reports/report.ts';
import { same, type Source } from './check.ts';

const byText =
  <Value>(textOf: (value: Value) => string) =>
  (a: Value, b: Value): number =>
    Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b));

/** Every pupil's furthest work, under the later heading. Either order gives the same. */
function join(a: Report, b: Report): Report {
  const heading = (report: Report): string => JSON.stringify({ ...report, pupils: [] });
  const later = (a.updatedAt - b.updatedAt || byText(heading)(a, b)) > 0 ? a : b;
  if (same(a.pupils, b.pupils)) return later;
  // Of two with equally many moves `mergePupils` keeps the first, so their order is fixed first.
  const all = [...a.pupils, ...b.pupils].sort(byText(JSON.stringify));
  return {
    ...later,
    pupils: [...mergePupils([], all)].sort(byText((pupil) => `${pupil.name} ${keyOf(pupil)}`)),
  };
}

/** Joins reports pupil by pupil, and drops the reports and pupils that `marks` has just deleted. */
export async function mergeReports(
  transaction: Transaction,
  incoming: readonly Report[],
  marks: readonly Item[],
  source: Source,
): Promise<{ added: number; removed: number }> {
  const store = transaction.objectStore('reports');
  const marked = marks.flatMap(({ kind, id }) => {
    if (kind === PUPIL_MARK) return id.slice(0, id.lastIndexOf('/'));
    return kind === REPORT_MARK ? id : [];
  });
  const counts = { added: 0, removed: 0 };
  for (const id of new Set([...incoming.map((report) => report.id), ...marked])) {
    const parsed = v.safeParse(v.optional(reportSchema), await store.get(id));
    // A damaged or newer record is left alone.
    if (!parsed.success) continue;
    const here = parsed.output;
    const copies = [here ?? [], incoming.filter((report) => report.id === id)].flat();
    const merged = copies[0] && (await withoutDeleted(transaction, copies.reduce(join)));
    if (same(merged, here)) continue;
    await (merged ? store.put(merged) : store.delete(id));
    // Linked devices work out the same join from the same copies.
    if (merged && source === 'backup') await queueChange(transaction, [['reports', id]]);

    const known = new Set(here?.pupils.map((pupil) => JSON.stringify(pupil)));
    if (merged && (!here || merged.pupils.some((pupil) => !known.has(JSON.stringify(pupil)))))
      counts.added += 1;
    else if (!merged || merged.pupils.length < known.size) counts.removed += 1;
  }
  return counts;
}
