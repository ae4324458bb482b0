// A room or a linked device may hand in a report again, so what is deleted from it leaves a mark.
import { draw } from '@parlour/core';
import type { MarkChange } from '../../storage/collection.ts';
import type { Transaction } from '../../platform/database.ts';
import { deletedIds, isDeleted, setDeleted } from '../../storage/merge-items.ts';

/** The kinds of item that mark a report, and a pupil in one. */
export const REPORT_MARK = 'report';
export const PUPIL_MARK = 'report-pupil';

interface Named {
  readonly id?: string;
  readonly name: string;
}

interface WithPupils {
  readonly id: string;
  readonly pupils: readonly Named[];
}

/** A pupil from a room of an earlier release has no id, and a name that is unique in it. */
export const keyOf = ({ id, name }: Named): string => id ?? name;

/** The mark outlives the pupil's work, so it holds a digest and not their name. */
export function pupilMark(reportId: string, pupil: Named): string {
  return `${reportId}/${[0, 1].map((n) => draw(keyOf(pupil), n, 2 ** 32).toString(36)).join('-')}`;
}

/** A report without its deleted pupils, or `undefined` if it is deleted itself. */
export async function withoutDeleted<Report extends WithPupils>(
  transaction: Parameters<typeof deletedIds>[0],
  report: Report,
): Promise<Report | undefined> {
  if (isDeleted(await transaction.objectStore('items').get([REPORT_MARK, report.id])))
    return undefined;
  const deleted = await deletedIds(transaction, PUPIL_MARK, `${report.id}/`);
  const pupils = report.pupils.filter((pupil) => !deleted.has(pupilMark(report.id, pupil)));
  return { ...report, pupils };
}

export function setPupilsDeleted(
  transaction: Transaction,
  { id, pupils }: WithPupils,
  deleted: boolean,
): Promise<void> {
  const marks = pupils.map((pupil) => pupilMark(id, pupil));
  return setDeleted(transaction, PUPIL_MARK, marks, deleted);
}

/** With `revived`, a write brings back the report and those pupils, if they were deleted. */
export function markReport<Report extends WithPupils>(
  revived?: readonly Named[],
): MarkChange<Report> {
  return async (transaction, before, after) => {
    if (after && revived) {
      await setDeleted(transaction, REPORT_MARK, [after.id], false);
      await setPupilsDeleted(transaction, { id: after.id, pupils: revived }, false);
    } else if (before && !after) {
      // The pupils too, or they would return from another device if the report were begun again.
      await setPupilsDeleted(transaction, before, true);
      await setDeleted(transaction, REPORT_MARK, [before.id], true);
    }
    return after && withoutDeleted(transaction, after);
  };
}
