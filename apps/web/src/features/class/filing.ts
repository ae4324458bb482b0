// Brings the results in reports, from links and rooms, into a class's gradebook.
import { draw } from '@parlour/core';
import { markRound, sumMarks } from '@parlour/core/class';
import { dateAt, now } from '../../platform/clock.ts';
import { deletePupil, movesOf, readReports, type Pupil, type Report } from '../reports/report.ts';
import { tallyOf } from '../reports/tally.ts';
import { drawId } from './card.ts';
import {
  assignments,
  claims,
  classIdOf,
  isLessonOf,
  marks,
  moves,
  ownersOf,
  ownId,
  pupils,
  seats,
  type AssignmentRecord,
  type MarksRecord,
  type PupilRecord,
} from './records.ts';

/** The owner of a result that belongs to no pupil of this class. */
export const NOBODY = 'nobody';
/** The owner of a result that was taken back from a pupil, until the teacher names another. */
export const IN_DOUBT = 'in-doubt';

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** How the teacher's screens name each pupil: two of one name are told apart by their cards' numbers. */
export function labelsOf(register: readonly PupilRecord[]): Map<string, string> {
  const counts = new Map<string, number>();
  const keyOf = (name: string): string => wordsOf(name).join(' ');
  for (const { name } of register) counts.set(keyOf(name), (counts.get(keyOf(name)) ?? 0) + 1);
  return new Map(
    register.map(({ id, name, number }) => [
      id,
      counts.get(keyOf(name)) === 1 ? name : `${name} (${number})`,
    ]),
  );
}

/**
 * The one pupil whom a typed name can mean, or `undefined` if there is any doubt. Each typed word
 * must begin a word of theirs, and one must be whole, as in "sam l" for Sam Lee.
 */
export function matchName(
  typed: string,
  register: readonly PupilRecord[],
): PupilRecord | undefined {
  const given = wordsOf(typed);
  const labels = labelsOf(register);
  const own = (pupil: PupilRecord): string[] => wordsOf(labels.get(pupil.id) ?? '');
  const fitting = register.filter((pupil) =>
    given.every((word) => own(pupil).some((each) => each.startsWith(word))),
  );
  const whole = fitting.filter((pupil) => given.length > 1 && own(pupil).join() === given.join());
  const [only, other] = whole.length > 0 ? whole : fitting;
  return only && !other && given.some((word) => word.length > 1 && own(only).includes(word))
    ? only
    : undefined;
}

export const belongsTo = ({ reports, list }: AssignmentRecord, { id, game }: Report): boolean =>
  game === list.game && reports.some((start) => id === start || id.startsWith(`${start}-`));

/** The id that a report's result has in the gradebook. It is the same on every device, so none is doubled. */
const resultId = (report: Report, { id, name }: Pupil): string =>
  `r${[0, 1].map((n) => draw(`${report.id} ${id ?? name}`, n, 2 ** 32).toString(36)).join('_')}`;

/** In a lesson's room, only a card says who is in a seat, since anyone may join under any name. */
function likelyOwner(
  assignment: AssignmentRecord,
  report: Report,
  pupil: Pupil,
  register: readonly PupilRecord[],
  seated: ReadonlyMap<string, string>,
): string | undefined {
  const room = /^room-(\w+)-/.exec(report.id)?.[1] ?? '';
  if (!isLessonOf(assignment, room)) return matchName(pupil.name, register)?.id;
  const own = seated.get(`${assignment.id}/${room}/${pupil.id?.replace('seat-', '')}`);
  return own && `${classIdOf(assignment.id)}/${own}`;
}

/** When a result was played, which may be days before it arrives: its room's opening, or its pupil's naming it. */
function playedAt({ openedAt, updatedAt }: Report, { namedAt }: Pupil): number {
  // A link's time is from a pupil's clock, and could be anything.
  return (
    openedAt ?? (namedAt && namedAt > 0 ? Math.min(Math.round(namedAt), updatedAt) : updatedAt)
  );
}

/** A result whose pupil the teacher must name. */
export interface Doubt {
  readonly assignment: AssignmentRecord;
  readonly id: string;
  readonly name: string;
}

/** Files each result whose pupil is known, and answers with the others. */
export async function fileReports(classId: string): Promise<Doubt[]> {
  const prefix = `${classId}/`;
  const [reports, set] = await Promise.all([readReports(), assignments.read(prefix)]);
  const pairs = set.flatMap((assignment) =>
    reports
      .filter((report) => belongsTo(assignment, report))
      .map((report) => ({ assignment, report })),
  );
  if (pairs.length === 0) return [];
  const [register, known] = await Promise.all([pupils.read(prefix), marks.read(prefix)]);
  const filed = new Map(known.map((each) => [ownId(each.id), each]));
  const seated = new Map((await seats.read(prefix)).map(({ id, pupil }) => [id, pupil]));
  const claimed = new Map((await claims.read(prefix)).map(({ id, owner }) => [id, owner]));
  const doubts: Doubt[] = [];

  for (const { assignment, report } of pairs) {
    const fresh = report.pupils.flatMap((pupil) => {
      const id = resultId(report, pupil);
      const [before, reach] = [filed.get(id), movesOf(pupil)];
      const said = claimed.get(`${assignment.id}/${id}`);
      if (said === NOBODY || reach <= (before?.reach ?? 0)) return [];
      // A result stays with its pupil, whatever they are later called.
      const owner = before
        ? ownersOf(before).pupil
        : (said ?? likelyOwner(assignment, report, pupil, register, seated));
      if (!register.some((each) => each.id === owner)) {
        doubts.push({ assignment, id, name: pupil.name });
        return [];
      }
      const marked = pupil.results.flatMap((result) => markRound(report.game, result) ?? []);
      const record: MarksRecord = {
        format: 1,
        id: `${owner}/${ownId(assignment.id)}/${id}`,
        startedAt: before?.startedAt ?? playedAt(report, pupil),
        day: before?.day ?? dateAt(playedAt(report, pupil)),
        isTrickyOnly: false,
        reach,
        ...sumMarks(marked, assignment.list.entries.length),
      };
      return { record, results: [...pupil.results] };
    });
    if (fresh.length === 0) continue;
    // The teacher may give a result back to a pupil from whom they took it by mistake.
    const revive = { revive: true };
    if (
      await moves.save(
        fresh.map(({ record: { id }, results }) => ({ format: 1, id, results })),
        revive,
      )
    )
      await marks.save(
        fresh.map(({ record }) => record),
        revive,
      );
  }
  return doubts;
}

/** Says whose a report's result is, and takes it from anyone who had it. */
export async function setOwner(
  assignment: AssignmentRecord,
  id: string,
  owner: string,
  had?: MarksRecord,
): Promise<void> {
  await claims.save({ format: 1, id: `${assignment.id}/${id}`, owner });
  if (had) await Promise.all([marks.remove(had.id), moves.remove(had.id)]);
}

export const isFromReport = ({ id }: MarksRecord): boolean => ownId(id).startsWith('r');

/** Deletes from their reports the results that some marks were filed from. */
export async function forgetFiled(classId: string, filed: readonly MarksRecord[]): Promise<void> {
  const ids = new Set(filed.map(({ id }) => ownId(id)));
  const set = await assignments.read(`${classId}/`);
  for (const report of await readReports()) {
    if (!set.some((assignment) => belongsTo(assignment, report))) continue;
    for (const pupil of report.pupils)
      if (ids.has(resultId(report, pupil))) await deletePupil(report.id, pupil);
  }
}

/** Makes a report a week of a class's gradebook, or part of a week that it has. The answer is that week's id. */
export async function moveReport(
  report: Report,
  classId: string,
  into?: string,
): Promise<string | undefined> {
  const { name, game, language } = report;
  const id = into ?? `${classId}/${drawId('a')}`;
  const entries = tallyOf(report, 'en').columns.map(({ entry }) => entry);
  const list = { name, game, ...(language && { language }), entries };
  const isStored = await assignments.update(id, (before) =>
    before
      ? { ...before, reports: [...before.reports, report.id] }
      : {
          format: 1,
          id,
          list,
          due: dateAt(report.updatedAt),
          group: '',
          reports: [report.id],
          updatedAt: now(),
        },
  );
  return isStored ? id : undefined;
}
