// What a teacher does to a class. Each answers false if the browser could not store it.
import { now, today } from '../../platform/clock.ts';
import type { Items } from '../../storage/items.ts';
import type { SharedList } from '../lists/link.ts';
import { reportIdOf } from '../reports/hand-ins.ts';
import { drawId, drawSecret } from './card.ts';
import { forgetFiled } from './filing.ts';
import {
  assignments,
  classes,
  classIdOf,
  groupOf,
  marks,
  moves,
  ownersOf,
  ownId,
  pupils,
  type AssignmentRecord,
  type PupilRecord,
} from './records.ts';
import type { RegisterEntry } from './register.ts';

/** Changes some fields of a record. Its `updatedAt` rises even if this device's clock is behind. */
export function change<Data extends { readonly id: string; readonly updatedAt: number }>(
  items: Items<Data>,
  id: string,
  fields: (data: Data) => Partial<Data>,
): Promise<boolean> {
  return items.update(
    id,
    (data) => data && { ...data, ...fields(data), updatedAt: Math.max(now(), data.updatedAt + 1) },
  );
}

export async function addPupils(
  classId: string,
  entries: readonly RegisterEntry[],
): Promise<boolean> {
  const last = Math.max(0, ...(await pupils.read(`${classId}/`)).map(({ number }) => number));
  return pupils.save(
    entries.map(({ name, group }, at) => ({
      format: 1,
      id: `${classId}/${drawId('p')}`,
      name,
      number: last + at + 1,
      secret: drawSecret(),
      groups: [{ group, from: today() }],
      updatedAt: now(),
    })),
  );
}

/** The new class's id, or `undefined` if it could not be stored. */
export async function createClass(
  name: string,
  entries: readonly RegisterEntry[],
): Promise<string | undefined> {
  const id = drawId('c');
  const isStored = await classes.save({ format: 1, id, name, isArchived: false, updatedAt: now() });
  return isStored && (await addPupils(id, entries)) ? id : undefined;
}

/** The earlier groups are kept, since they say which of the earlier work was the pupil's to do. */
export function editPupil(id: string, { name, group }: RegisterEntry): Promise<boolean> {
  return change(pupils, id, (pupil) => ({
    name,
    groups:
      group === groupOf(pupil)
        ? pupil.groups
        : [...pupil.groups.filter(({ from }) => from < today()), { group, from: today() }],
  }));
}

export function replaceCard(id: string): Promise<boolean> {
  return change(pupils, id, ({ secret: lost }) => {
    let secret = lost;
    while (secret === lost) secret = drawSecret();
    return { secret };
  });
}

export async function deletePupil({ id }: PupilRecord): Promise<boolean> {
  await forgetFiled(classIdOf(id), await marks.read(`${id}/`));
  return pupils.remove(id);
}

/** The list that an assignment's link holds. It names the assignment, so that no other class's results join it. */
export const linkedList = ({ id, list }: Pick<AssignmentRecord, 'id' | 'list'>): SharedList => ({
  ...list,
  assignment: ownId(id),
});

export function setWork(
  classId: string,
  work: Pick<AssignmentRecord, 'list' | 'listId' | 'due' | 'group'>,
): Promise<boolean> {
  const id = `${classId}/${drawId('a')}`;
  const reports = [reportIdOf(linkedList({ id, ...work }))];
  return assignments.save({ format: 1, id, ...work, reports, updatedAt: now() });
}

export async function deleteAssignment({ id }: AssignmentRecord): Promise<boolean> {
  const all = await marks.read(`${classIdOf(id)}/`);
  const own = all.filter((each) => ownersOf(each).assignment === id).map((each) => each.id);
  return (await assignments.remove(id)) && (await marks.remove(...own)) && moves.remove(...own);
}
