export { addDays, mondayOf } from '../daily/calendar.ts';
export { judgeTable } from './judge.ts';
export { compactTable, newTable, reduceTable } from './reduce.ts';
export {
  tableLimits,
  type DayRounds,
  type Table,
  type TableCommand,
  type TableDeparture,
  type TableEvent,
  type TableHead,
  type TableMember,
  type TableRefusal,
  type TableResult,
  type TableVerdict,
  type TableVisitor,
  type WeekMarks,
} from './types.ts';
export {
  admitsToTable,
  ownsTable,
  viewTable,
  type MemberView,
  type TableCell,
  type TableQuery,
  type TableRow,
  type TableView,
  type TableWinners,
} from './view.ts';
export { resultIn } from './weeks.ts';
