import { ask, hasFailed, isWorthRetrying } from './requests.ts';
import { asMember, forget, localId, seats, outboxes, type Seat, type Sight } from './store.ts';

/** The seat that runs the table comes first, and then the earliest, so every device keeps the same one. */
function rankOf(sight: Sight): number {
  const view = asMember(sight);
  if (!view) return Number.MAX_SAFE_INTEGER;
  return view.you === view.owner ? 0 : view.you;
}

/**
 * Devices that each joined a table before they were linked have a seat each, and every result would
 * count twice. This keeps one and leaves the others; the outbox then sends it what they held.
 * The answer is `undefined` if it must be tried again.
 */
export async function oneSeatOf(atTable: readonly Seat[]): Promise<Seat | undefined> {
  if (atTable.length === 1) return atTable[0];
  const seen: { seat: Seat; sight: Sight }[] = [];
  for (const seat of atTable) {
    const answer = await ask(seat);
    if (!hasFailed(answer)) seen.push({ seat, sight: answer.view });
    else if (isWorthRetrying(answer)) return undefined;
  }
  const [first, ...others] = seen.sort((a, b) => rankOf(a.sight) - rankOf(b.sight));
  const view = asMember(first?.sight);
  if (!first || !view) return atTable[0];

  let kept = first.seat;
  // A seat whose token was replaced is still taken, and its new token has yet to arrive.
  for (const { seat, sight } of others.filter((each) => each.sight.role !== 'replaced')) {
    const { since } = seat;
    if (since < kept.since) {
      kept = { ...kept, since };
      if (!(await seats.update(kept.id, (data) => data && { ...data, since }))) return undefined;
      await outboxes.remove(localId(kept));
    }
    const isAnother = sight.role === 'member' && sight.you !== view.you;
    if (isAnother && hasFailed(await ask(seat, { commands: [{ type: 'leave' }] })))
      return undefined;
    await forget(seat);
  }
  // The copy of the table still shows the seats that have gone.
  await ask(kept);
  return kept;
}
