import { dailyGameIds, type DailyGameId } from '@parlour/core/daily';
import { mondayOf, resultIn, type MemberView } from '@parlour/core/table';
import { readDatabase } from '../../platform/database.ts';
import { counted, type Summary } from '../../storage/summary.ts';
import { fileOutbox } from '../results/outbox.ts';
import { readDailyResults, readSave } from '../results/read.ts';
import { oneSeatOf } from './one-seat.ts';
import { ask, hasFailed, isWorthRetrying, type Command, type Refusal } from './requests.ts';
import { asMember, lastSight, localId, seats, outboxes, type Seat, type Outbox } from './store.ts';

// Nothing is queued. What is to be sent is whatever this device has finished and the table's last
// view lacks, so a lost answer, a second tab and a restored server all come right in the same way.

/** With the longest saves, this many stay within the server's limit on a request. */
const BATCH = 12;
const MAX_SAVE_LENGTH = 80_000;

/** These pass once the day has begun, or the server has been updated. */
const FOR_NOW: readonly (Refusal | null | undefined)[] = ['too-early', 'newer', 'not-allowed'];

type Daily = Summary & { readonly day: string; readonly game: DailyGameId };

const keyOf = ({ day, game }: Daily): string => `${day} ${game}`;

const isDaily = (result: Summary): result is Daily =>
  result.day !== undefined && dailyGameIds.some((id) => id === result.game);

async function lacking(seat: Seat, view: MemberView, refused: readonly string[]): Promise<Daily[]> {
  const since = seat.since > view.since ? seat.since : view.since;
  return counted(await readDailyResults())
    .filter(isDaily)
    .filter(({ day, game }) => day >= since && !resultIn(view.held[mondayOf(day)], day, game))
    .filter((result) => !refused.includes(keyOf(result)))
    .reverse();
}

async function commandOf({
  id,
  day,
  game,
  startedOn,
  helped,
}: Daily): Promise<Command | undefined> {
  const save = await readSave(id);
  const isTooLong = JSON.stringify(save ?? null).length > MAX_SAVE_LENGTH;
  if (save === undefined) return undefined;
  // One that is too long goes without its save, so that it is refused and not sent again.
  return { type: 'result', day, game, startedOn, helped, save: isTooLong ? null : save };
}

/** Changes whenever either side gains or loses a result. It spares most pages from reading them all. */
function stampOf(dailies: number, { held, since }: MemberView): string {
  return `${dailies} ${since} ${Object.values(held).join('').replaceAll('.', '').length}`;
}

/** False if it is worth trying again soon. */
async function sendTo(seat: Seat, dailies: number): Promise<boolean> {
  const sight = await lastSight(seat);
  // A token that was replaced is followed by a new one, once this device is linked again.
  if (sight && sight.role !== 'member' && sight.role !== 'replaced') return true;
  let view = asMember(sight);
  if (!view) {
    const answer = await ask(seat);
    if (hasFailed(answer)) return !isWorthRetrying(answer);
    view = asMember(answer.view);
  }
  const id = localId(seat);
  const before = await outboxes.find(id);
  const { settled, refused: earlier = [] }: Partial<Outbox> =
    typeof before === 'object' ? before : {};
  if (!view || settled === stampOf(dailies, view)) return true;

  const refused = [...earlier];
  const results = await lacking(seat, view, refused);
  let waiting = results.length;
  let isReachable = true;
  for (let from = 0; from < results.length; from += BATCH) {
    const batch: { result: Daily; command: Command }[] = [];
    for (const result of results.slice(from, from + BATCH)) {
      const command = await commandOf(result);
      if (command) batch.push({ result, command });
    }
    if (batch.length === 0) continue;
    const answer = await ask(seat, { commands: batch.map(({ command }) => command) });
    if (hasFailed(answer)) {
      isReachable = !isWorthRetrying(answer);
      break;
    }
    batch.forEach(({ result }, index) => {
      const refusal = answer.refusals[index];
      if (FOR_NOW.includes(refusal)) return;
      waiting--;
      if (refusal) refused.push(keyOf(result));
    });
  }
  // Only a look that finds nothing to send settles it: an answer may show that more is lacking.
  const stamp = results.length === 0 ? stampOf(dailies, view) : undefined;
  await outboxes.save({ format: 1, id, waiting, refused, settled: stamp });
  return isReachable;
}

/** Sends each table the dailies that it lacks. False if a server could not be reached. */
export async function sendResults(): Promise<boolean> {
  const all = await seats.read();
  if (all.length === 0) return true;
  const unfiled = await fileOutbox();
  const filed = await readDatabase((transaction) =>
    transaction.objectStore('summaries').index('day').count(),
  );
  const sent = await Promise.all(
    Array.from(new Set(all.map(({ table }) => table)), async (table) => {
      const seat = await oneSeatOf(all.filter((each) => each.table === table));
      return seat !== undefined && sendTo(seat, filed + unfiled.length);
    }),
  );
  return sent.every(Boolean);
}
