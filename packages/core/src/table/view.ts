import { dateAt, mondayOf } from '../daily/calendar.ts';
import { dailyGameIds, type DailyGameId } from '../daily/verdict.ts';
import { roundKey } from './reduce.ts';
import type {
  Table,
  TableDeparture,
  TableHead,
  TableMember,
  TableResult,
  TableVisitor,
  WeekMarks,
} from './types.ts';
import { pointsIn, resultIn } from './weeks.ts';

/** Which part of a table a member wants. */
export interface TableQuery {
  /** The day of the grid. The standings are those of its week. */
  readonly day: string;
  /** A round of that day to look through. */
  readonly round?: { readonly member: number; readonly game: DailyGameId };
}

/** A result in the grid. */
export interface TableCell extends TableResult {
  /** Its moves are `'held'` back until the viewer has finished that game, and `'gone'` when old. */
  readonly round: 'open' | 'held' | 'gone';
}

/** One member's day and week. */
export interface TableRow {
  readonly id: number;
  readonly name: string;
  readonly points: number;
  /** Equal points are equal places. */
  readonly place: number;
  /** One for each of `dailyGameIds`; `null` where it has not been played. */
  readonly cells: readonly (TableCell | null)[];
}

/** Who had the most points in a week. */
export interface TableWinners {
  /** Its Monday. */
  readonly week: string;
  readonly names: readonly string[];
  readonly points: number;
}

/** What a member sees. Of the others' results, it holds one day and one week. */
export interface MemberView extends Pick<TableHead, 'title' | 'invitation' | 'since' | 'owner'> {
  readonly role: 'member';
  /** The viewer's id. */
  readonly you: number;
  readonly day: string;
  /** The server's date, in UTC. */
  readonly serverDay: string;
  /** The best first. */
  readonly rows: readonly TableRow[];
  /** Of the six latest weeks before that day's in which anyone scored, the latest first. */
  readonly winners: readonly TableWinners[];
  /** The viewer's own results by week, from which their device can tell what to send. */
  readonly held: Readonly<Record<string, WeekMarks>>;
  /** The save that the query asked for and the viewer's own, as JSON text, if they may be seen. */
  readonly rounds?: { readonly theirs: string; readonly yours?: string };
}

/** What a visitor sees. An invitation shows no results, and no name but the owner's. */
export type TableView =
  | MemberView
  | {
      readonly role: 'invited';
      readonly title: string;
      readonly ownerName: string;
      readonly size: number;
    }
  | { readonly role: TableDeparture | 'stranger' };

const WEEKS_OF_WINNERS = 6;

export function memberOf({ head }: Table, actor: string): TableMember | undefined {
  return head?.members.find((member) => member.actor === actor);
}

export function departureOf({ head }: Table, actor: string): TableDeparture | undefined {
  return head?.departures.find((departure) => departure.actor === actor)?.why;
}

export function isInvited({ head }: Table, { secret }: TableVisitor): boolean {
  return head !== null && secret === head.invitation;
}

/** Whether a visitor may ask anything of a table. Someone who has gone is told only that. */
export function admitsToTable(table: Table, visitor: TableVisitor): boolean {
  const { actor } = visitor;
  if (!table.head) return actor === table.creator;
  return Boolean(memberOf(table, actor) ?? departureOf(table, actor) ?? isInvited(table, visitor));
}

/** Whether a visitor manages a table, and so may delete it. */
export function ownsTable(table: Table, { actor }: TableVisitor): boolean {
  return table.head ? memberOf(table, actor)?.id === table.head.owner : actor === table.creator;
}

function rowsOf({ weeks, rounds }: Table, head: TableHead, you: number, day: string): TableRow[] {
  const week = weeks[mondayOf(day)] ?? {};
  const hasFinished = dailyGameIds.map((game) => resultIn(week[you], day, game) !== null);
  const cellsOf = (id: number): (TableCell | null)[] =>
    dailyGameIds.map((game, place) => {
      const result = resultIn(week[id], day, game);
      const isKept = rounds[day]?.[roundKey(id, game)] !== undefined;
      return (
        result && { ...result, round: !isKept ? 'gone' : hasFinished[place] ? 'open' : 'held' }
      );
    });
  const rows = head.members
    .map(({ id, name }) => ({ id, name, points: pointsIn(week[id]), cells: cellsOf(id) }))
    .sort((a, b) => b.points - a.points);
  return rows.map((row) => ({
    ...row,
    place: 1 + rows.findIndex(({ points }) => points === row.points),
  }));
}

function winnersBefore({ weeks }: Table, { members }: TableHead, monday: string): TableWinners[] {
  const earlier = Object.keys(weeks).filter((week) => week < monday);
  const winners: TableWinners[] = [];
  for (const week of earlier.sort((a, b) => (a < b ? 1 : -1))) {
    const scores = members.map(({ id }) => pointsIn(weeks[week]?.[id]));
    const points = Math.max(...scores);
    const names = members.filter((_, place) => scores[place] === points).map(({ name }) => name);
    if (points > 0 && winners.push({ week, names, points }) === WEEKS_OF_WINNERS) break;
  }
  return winners;
}

function roundsFor(table: Table, you: number, { day, round }: TableQuery): MemberView['rounds'] {
  if (!round || !resultIn(table.weeks[mondayOf(day)]?.[you], day, round.game)) return undefined;
  const saveOf = (member: number): string | undefined =>
    table.rounds[day]?.[roundKey(member, round.game)];
  const theirs = saveOf(round.member);
  return theirs === undefined ? undefined : { theirs, yours: saveOf(you) };
}

/** All that a visitor may see of a table. */
export function viewTable(table: Table, visitor: TableVisitor, query?: TableQuery): TableView {
  const { head, weeks } = table;
  const you = memberOf(table, visitor.actor)?.id;
  const departure = departureOf(table, visitor.actor);
  if (departure) return { role: departure };
  if (!head || (you === undefined && !isInvited(table, visitor))) return { role: 'stranger' };

  const { title, invitation, since, owner, members } = head;
  if (you === undefined) {
    const ownerName = members.find(({ id }) => id === owner)?.name ?? '';
    return { role: 'invited', title, ownerName, size: members.length };
  }
  const serverDay = dateAt(visitor.at);
  const day = query?.day ?? serverDay;
  const held = Object.entries(weeks).flatMap(([week, { [you]: marks }]) =>
    marks ? [[week, marks] as const] : [],
  );
  return {
    role: 'member',
    title,
    invitation,
    since,
    owner,
    you,
    day,
    serverDay,
    rows: rowsOf(table, head, you, day),
    winners: winnersBefore(table, head, mondayOf(day)),
    held: Object.fromEntries(held),
    rounds: query && roundsFor(table, you, query),
  };
}
