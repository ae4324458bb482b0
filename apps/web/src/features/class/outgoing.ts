// What a teacher's device has of a class that the class's log lacks.
import {
  CLASS_GAMES,
  isFinished,
  type Assignment,
  type ClassCommand,
  type TeacherView,
} from '@parlour/core/class';
import { randomToken } from '../../platform/device.ts';
import { dealRound, roundCount } from '../lists/link.ts';
import {
  assignments,
  marks,
  ownersOf,
  ownId,
  pupils,
  type AssignmentRecord,
  type ClassRecord,
  type PupilRecord,
} from './records.ts';

export type Command = { readonly id: string; readonly command: ClassCommand };

/** An assignment as pupils get it, with its rounds dealt. */
export function dealt({ id, list, due, group, lesson, updatedAt }: AssignmentRecord): Assignment {
  const deals = Array.from({ length: roundCount(list) }, (_, at) =>
    dealRound(CLASS_GAMES[list.game], list, at),
  );
  return { id: ownId(id), name: list.name, game: list.game, deals, due, group, lesson, updatedAt };
}

/** What the server should know of a class. `set` leaves out moved reports, which pupils never get. */
export interface Contents {
  readonly record: ClassRecord;
  readonly register: readonly PupilRecord[];
  readonly set: readonly AssignmentRecord[];
}

export async function contentsOf(record: ClassRecord): Promise<Contents> {
  const [register, all] = await Promise.all([
    pupils.read(`${record.id}/`),
    assignments.read(`${record.id}/`),
  ]);
  return { record, register, set: all.filter(({ listId }) => listId !== undefined) };
}

/** It differs after any change that the server should hear of. */
export function fingerprint({ record, register, set }: Contents): string {
  const all = [record, ...register, ...set];
  return `${all.length} ${all.reduce((sum, { updatedAt }) => sum + updatedAt, 0)}`;
}

/** Tells the server of work that was finished another way, so that its pupil is not asked for it again. */
async function credits({ record, set }: Contents, { finished }: TeacherView): Promise<Command[]> {
  const ids = new Set(set.map(({ id }) => id));
  return (await marks.read(`${record.id}/`)).flatMap((each): Command[] => {
    const owners = ownersOf(each);
    const [id, pupil, assignment] = [ownId(each.id), ownId(owners.pupil), ownId(owners.assignment)];
    const { startedAt, day, isTrickyOnly, score, tried, total, right, missed } = each;
    const isLacking = ids.has(owners.assignment) && !finished[pupil]?.includes(assignment);
    if (!isLacking || isTrickyOnly || !isFinished(each)) return [];
    const attempt = { id, assignment, startedAt, day, isTrickyOnly, tricky: [], rounds: [] };
    return [
      {
        id: `${pupil}:${id}`,
        command: { type: 'hand-in', pupil, attempt, marks: { score, tried, total, right, missed } },
      },
    ];
  });
}

/** Takes back the credit for a result that turned out to be someone else's, so that its pupil neither sees it nor is let off. */
async function withdrawals({ record }: Contents, { credited }: TeacherView): Promise<Command[]> {
  if (credited.length === 0) return [];
  const held = new Set((await marks.read(`${record.id}/`)).map(({ id }) => id));
  const commands: Command[] = [];
  for (const path of credited) {
    const id = `${record.id}/${path}`;
    if (held.has(id) || (await marks.find(id)) !== 'deleted') continue;
    const [pupil = '', , attempt = ''] = path.split('/');
    commands.push({ id: randomToken(), command: { type: 'withdraw', pupil, attempt } });
  }
  return commands;
}

/** The commands that bring the server up to date with this device. */
export async function whatIsLacking(contents: Contents, view: TeacherView): Promise<Command[]> {
  const { record, register, set } = contents;
  const commands: Command[] = [];
  const unseen = new Set(Object.keys(view.versions));
  function offer(id: string, updatedAt: number, command: () => ClassCommand): void {
    unseen.delete(id);
    if (updatedAt > (view.versions[id] ?? -1))
      commands.push({ id: `${id}:${updatedAt}`, command: command() });
  }

  const { name: className, isArchived } = record;
  offer('class', record.updatedAt, () => ({
    type: 'class',
    name: className,
    isArchived,
    updatedAt: record.updatedAt,
  }));
  for (const { id, name, number, groups, secret, updatedAt } of register)
    offer(ownId(id), updatedAt, () => ({
      type: 'pupil',
      pupil: { id: ownId(id), name, number, groups, updatedAt },
      secret,
    }));
  for (const each of set)
    offer(ownId(each.id), each.updatedAt, () => ({ type: 'assignment', assignment: dealt(each) }));
  // What this device has merely not heard of, from a linked one, must stay.
  for (const id of unseen) {
    const found = await (id.startsWith('p') ? pupils : assignments).find(`${record.id}/${id}`);
    if (found === 'deleted') commands.push({ id: `${id}:remove`, command: { type: 'remove', id } });
  }
  return [...commands, ...(await withdrawals(contents, view)), ...(await credits(contents, view))];
}
