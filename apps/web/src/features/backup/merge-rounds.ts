import * as v from 'valibot';
import type { Merge } from '../../catalog/games.ts';
import type { Transaction } from '../../platform/database.ts';
import { parseKey } from '../../storage/keys.ts';
import { isItem } from '../../storage/merge-items.ts';
import { counted, isOnItsDay, parseSummary, saveOf, type Summary } from '../../storage/summary.ts';
import { roundIdOf } from '../results/outbox.ts';
import { isObject, same } from './check.ts';

type Fields = Parameters<Merge>[0];

/** The kind of item that says after how many moves a player left a round for another. */
export const LEFT_ROUND = 'left-round';

const withMovesSchema = v.object({ save: v.object({ actions: v.array(v.unknown()) }) });

export const movesOf = (round: unknown): unknown[] =>
  v.is(withMovesSchema, round) ? round.save.actions : [];

export const isPlaying = (round: unknown): boolean => isObject(round) && round.status === 'playing';

/** Whether a round is unfinished, and has had a move or a hint. */
export const isBegun = (round: unknown): boolean =>
  isObject(round) && isPlaying(round) && (movesOf(round).length > 0 || round.helped === true);

/** Whether replacing a round would lose nothing: it was never touched, or is a finished free one. */
function isReplaceable(round: Fields): boolean {
  if (!isPlaying(round)) return isObject(round.origin) && round.origin.kind === 'free';
  return !isBegun(round) && !(isObject(round.draft) && (round.draft.text || round.draft.pencil));
}

function isFurther(a: Fields, b: Fields): boolean {
  const [ours, theirs] = [movesOf(a), movesOf(b)];
  if (ours.length !== theirs.length) return ours.length > theirs.length;
  // The draft of the one that had the hint shows it. Otherwise this device's typing stays.
  if (same(ours, theirs)) return a.helped === true && b.helped !== true;
  return JSON.stringify(ours) > JSON.stringify(theirs);
}

/**
 * Of two copies of a round the further wins, and help sticks. Two tries at one daily or challenge
 * are copies too. Any other round is replaced only if that loses nothing.
 */
export function mergeRound(key: string, here: Fields, there: Fields): Fields {
  const parsed = parseKey(key);
  const { kind, key: day } = parsed?.type === 'round' ? parsed.origin : { kind: '', key: '' };
  if (here.id !== there.id && kind !== 'daily' && kind !== 'challenge')
    return isReplaceable(here) && isBegun(there) ? there : here;
  // A try at a finished daily gets this far only if it can still save the streak.
  if (!isPlaying(here)) return kind === 'daily' && isPlaying(there) ? there : here;
  if (!isPlaying(there)) return here.id === there.id ? there : here;

  const further = isFurther(there, here) ? there : here;
  const helped = here.helped === true || there.helped === true;
  const startedOn = here.startedOn === day || there.startedOn === day ? day : further.startedOn;
  const merged = { ...further, helped, startedOn };
  return same(merged, further) ? further : merged;
}

/**
 * The result that has made a stored round needless, if there is one: its own or, for a daily, the
 * try that counts. An unfinished daily is needed while finishing it would add its day to the streak.
 */
export async function resultEnding(
  transaction: Transaction,
  key: string,
  round: Fields,
): Promise<Summary | undefined> {
  const parsed = parseKey(key);
  if (parsed?.type !== 'round') return undefined;
  const summaries = transaction.objectStore('summaries');
  const own = isPlaying(round) ? parseSummary(await summaries.get(String(round.id))) : undefined;
  const { kind, key: day } = parsed.origin;
  if (kind !== 'daily' || !day) return own;

  const tries = (await summaries.index('day').getAll(day)).flatMap(
    (raw) => parseSummary(raw) ?? [],
  );
  if (!own && isPlaying(round) && round.startedOn === day && !tries.some(isOnItsDay))
    return undefined;
  return counted(tries).find(({ game }) => game === parsed.game) ?? own;
}

/** A round as a result ended it, or as it is if the result has lost its moves. */
export async function endedAs(
  transaction: Transaction,
  round: Fields,
  result: Summary,
): Promise<Fields> {
  const save = saveOf(await transaction.objectStore('logs').get(result.id));
  const { status, helped, startedOn } = result;
  if (!save || (same(save, round.save) && helped === round.helped)) return round;
  return { ...round, id: roundIdOf(result), startedOn, helped, status, save, draft: undefined };
}

/** Whether the player left this round, on some device, with at least the moves that it has here. */
export async function wasLeft(transaction: Transaction, round: Fields): Promise<boolean> {
  const item = await transaction.objectStore('items').get([LEFT_ROUND, String(round.id)]);
  return isItem(item) && Number(item.data) >= movesOf(round).length;
}
