import { fieldsOf } from '@parlour/games/kit';
import { parseSummary, type Summary } from '../../storage/summary.ts';

// A backup can carry a round to a second device, and each can then finish it. Both endings are
// kept: the one that arrives second has its finishing time added to its id.

type Finish = Pick<Summary, 'id' | 'finishedAt'>;

/** The id of the round that a result ended. */
export function roundIdOf({ id, finishedAt }: Finish): string {
  const suffix = `~${finishedAt}`;
  return id.endsWith(suffix) ? id.slice(0, -suffix.length) : id;
}

/** The two ids under which a result may be stored. */
export function possibleIds(result: Finish): [plain: string, timed: string] {
  const id = roundIdOf(result);
  return [id, `${id.slice(0, 180)}~${result.finishedAt}`];
}

/** The id under which this ending is stored already, or else the one to store it under. */
export function storageId(result: Summary, stored: ReadonlyMap<string, unknown>): string {
  const [plain, timed] = possibleIds(result);
  // A room's round has one ending, which each tab of the seat hears of at its own time.
  if (result.origin === 'room') return plain;
  const first = stored.get(plain);
  if (fieldsOf(first).finishedAt === result.finishedAt) return plain;
  if (stored.get(timed) !== undefined) return timed;
  // A record that cannot be read may be this very ending.
  return parseSummary(first) ? timed : result.id;
}
