import { addDays, dateAt, isDate, mondayOf } from '../daily/calendar.ts';
import { dailyGameIds, type DailyGameId } from '../daily/verdict.ts';
import {
  tableLimits,
  type Table,
  type TableDeparture,
  type TableEvent,
  type TableHead,
  type TableMember,
} from './types.ts';
import { isWeekMarks, resultIn, withResult } from './weeks.ts';

/** The state of a log that `creator` has just made. Their first command starts the table. */
export const newTable = (creator: string): Table => ({
  creator,
  head: null,
  weeks: {},
  rounds: {},
});

export const roundKey = (member: number, game: DailyGameId): string => `${member} ${game}`;

/** The earliest day whose rounds are still kept. It allows for the time zones behind UTC. */
export const firstRoundDay = (at: number): string =>
  addDays(dateAt(at), -1 - tableLimits.roundDays);

function expectSound(condition: unknown): asserts condition {
  if (!condition) throw new RangeError('This event does not fit the table.');
}

function departed(head: TableHead, actor: string, why: TableDeparture): TableHead['departures'] {
  return [...head.departures, { actor, why }].slice(-tableLimits.departures);
}

function withMember(head: TableHead, member: TableMember): TableHead {
  const before = head.members.find(({ id }) => id === member.id);
  if (!before) return { ...head, members: [...head.members, member], nextId: member.id + 1 };
  return {
    ...head,
    members: head.members.map((each) => (each === before ? member : each)),
    departures:
      before.actor === member.actor ? head.departures : departed(head, before.actor, 'replaced'),
  };
}

/** Takes some keys out of each inner record, and drops the records that this leaves empty. */
function without(
  records: Readonly<Record<string, Readonly<Record<string, string>>>>,
  keys: readonly string[],
): Record<string, Record<string, string>> {
  return Object.fromEntries(
    Object.entries(records).flatMap(([name, record]) => {
      const kept = Object.entries(record).filter(([key]) => !keys.includes(key));
      return kept.length > 0 ? [[name, Object.fromEntries(kept)]] : [];
    }),
  );
}

function withoutMember(table: Table, head: TableHead, id: number, why: TableDeparture): Table {
  const gone = head.members.find((member) => member.id === id);
  const members = head.members.filter((member) => member !== gone);
  expectSound(gone && members[0]);
  const owner = head.owner === id ? members[0].id : head.owner;
  const ownRounds = dailyGameIds.map((game) => roundKey(id, game));
  return {
    ...table,
    head: { ...head, members, owner, departures: departed(head, gone.actor, why) },
    weeks: without(table.weeks, [`${id}`]),
    rounds: without(table.rounds, ownRounds),
  };
}

function addResult(table: Table, event: TableEvent & { readonly type: 'result' }): Table {
  const { member, day, game, result, round } = event;
  const week = mondayOf(day);
  const before = table.weeks[week]?.[member];
  const marks = withResult(before, day, game, result);
  expectSound(dailyGameIds.includes(game) && isWeekMarks(marks) && !resultIn(before, day, game));
  const weeks = { ...table.weeks, [week]: { ...table.weeks[week], [member]: marks } };
  if (round === undefined) return { ...table, weeks };
  const ofDay = { ...table.rounds[day], [roundKey(member, game)]: round };
  return { ...table, weeks, rounds: { ...table.rounds, [day]: ofDay } };
}

/**
 * The table after an event that `judgeTable` or `compactTable` gave. It throws for one that does not
 * fit, such as a damaged entry of a log, so that it cannot overwrite a result.
 */
export function reduceTable(table: Table, event: TableEvent): Table {
  const { head } = table;
  if (event.type === 'head') {
    expectSound(!head && event.head.members.length > 0);
    return { ...table, head: event.head };
  }
  expectSound(head);
  switch (event.type) {
    case 'changed':
      return { ...table, head: { ...head, ...event.changes } };
    case 'member':
      expectSound(Number.isInteger(event.member.id) && typeof event.member.name === 'string');
      return { ...table, head: withMember(head, event.member) };
    case 'gone':
      return withoutMember(table, head, event.member, event.why);
    case 'result':
      expectSound(head.members.some(({ id }) => id === event.member));
      return addResult(table, event);
    case 'week':
      expectSound(isDate(event.week) && !table.weeks[event.week]);
      expectSound(Object.values(event.marks).every(isWeekMarks));
      return { ...table, weeks: { ...table.weeks, [event.week]: event.marks } };
    case 'day':
      expectSound(isDate(event.day) && !table.rounds[event.day]);
      return { ...table, rounds: { ...table.rounds, [event.day]: event.rounds } };
    default:
      throw new RangeError('This is not an event of a table.');
  }
}

/**
 * A short log that rebuilds a table as it is at a moment: an event for each week, and none of the
 * rounds that are due to go or of anyone who has gone.
 */
export function compactTable({ head, weeks, rounds }: Table, at: number): TableEvent[] {
  if (!head) return [];
  return [
    { type: 'head', head },
    ...Object.entries(weeks).map(([week, marks]) => ({ type: 'week', week, marks }) as const),
    ...Object.entries(rounds)
      .filter(([day]) => day >= firstRoundDay(at))
      .map(([day, ofDay]) => ({ type: 'day', day, rounds: ofDay }) as const),
  ];
}
