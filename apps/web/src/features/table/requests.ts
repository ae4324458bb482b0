import {
  mondayOf,
  type MemberView,
  type TableCommand,
  type TableQuery,
  type TableRefusal,
  type TableView,
} from '@parlour/core/table';
import { today } from '../../platform/clock.ts';
import { randomToken } from '../../platform/device.ts';
import { isTemporary, type LogFailure } from '../logs/client.ts';
import { askLog, removeLog, type SiteAccess } from '../logs/site.ts';
import {
  asMember,
  copies,
  drafts,
  forget,
  lastSight,
  localId,
  seats,
  nameIn,
  type Seat,
  type Sight,
} from './store.ts';

/** A command as it is sent. The server turns a token into the actor that stands for it. */
export type Command =
  | Exclude<TableCommand, { readonly type: 'replace-token' }>
  | { readonly type: 'replace-token'; readonly token: string };

export type Refusal = TableRefusal | 'malformed';

export interface Answer {
  readonly view: Sight;
  /** One for each command; `null` if it was carried out. */
  readonly refusals: readonly (Refusal | null)[];
  /** How many entries of the table's log could not be read. */
  readonly damaged: number;
}

/** Why something was not done: the server's refusal, or this browser's to store a seat. */
export type Failure = LogFailure | { readonly refusal: Refusal | 'not-stored' };

export const hasFailed = (answer: object): answer is Failure =>
  'reason' in answer || 'refusal' in answer;

/** Whether an answer is a failure that may pass, so that it is worth asking again. */
export const isWorthRetrying = (answer: Answer | Failure): boolean =>
  'reason' in answer && isTemporary(answer);

/** What a link to join holds. */
export type Invitation = Pick<Seat, 'table' | 'invitation'>;

interface Request {
  readonly commands?: readonly Command[];
  readonly query?: TableQuery;
  readonly create?: boolean;
}

type Credentials = Invitation & Pick<Seat, 'token'>;

const accessOf = ({ table, token, invitation }: Credentials): SiteAccess => ({
  kind: 'tables',
  id: table,
  token,
  secret: invitation,
});

export async function exchange(
  credentials: Credentials,
  { commands = [], query = { day: today() }, create }: Request = {},
): Promise<Answer | LogFailure> {
  // The table itself knows a command that it has carried out, so ids need not be kept for a resend.
  const sent = commands.map((command) => ({ id: randomToken(), command }));
  const page = await askLog<Command, TableView>(accessOf(credentials), {
    commands: sent,
    query,
    create,
  });
  if (!('reason' in page)) return { ...page, refusals: page.refusals as Answer['refusals'] };
  const refusals = commands.map(() => 'not-allowed' as const);
  return page.reason === 'deleted' ? { view: { role: 'deleted' }, refusals, damaged: 0 } : page;
}

/** Counts a refusal of the first command as a failure. */
export function firstAccepted(answer: Answer | Failure): Answer | Failure {
  const refusal = !hasFailed(answer) && answer.refusals[0];
  return refusal ? { refusal } : answer;
}

const ownName = (seat: Seat, known: MemberView | undefined): string =>
  known ? nameIn(known, known.you) : seat.name;

/** The commands that shut out a lost device. It knows the table's link too, which only the table's owner can change. */
export const renewal = (token: string, invitation: string): Command[] => [
  { type: 'change-link', invitation },
  { type: 'replace-token', token },
];

const isUnknown = (answer: Answer | LogFailure): boolean =>
  'reason' in answer ? answer.reason === 'not-allowed' : answer.view.role === 'invited';

/** Repeats a change of key for a server that was restored from before it. False if it knows no former token. */
async function renewAgain(seat: Seat): Promise<boolean> {
  const commands = renewal(seat.token, seat.invitation);
  for (const token of seat.formerTokens ?? []) {
    const answer = await exchange({ ...seat, token }, { commands });
    if (!hasFailed(answer) && answer.refusals.at(-1) === null) return true;
  }
  return false;
}

/**
 * Asks a table as its member, and keeps a copy of today's view. `invitation` is one from a link that
 * has just been opened, which may be newer than any that this device knows.
 */
export async function ask(
  seat: Seat,
  request: Request = {},
  invitation?: string,
): Promise<Answer | Failure> {
  const known = asMember(await lastSight(seat));
  const credentials = { ...seat, invitation: invitation ?? (known ?? seat).invitation };
  let answer: Answer | Failure = await exchange(credentials, request);
  if (isUnknown(answer) && (await renewAgain(seat))) answer = await exchange(credentials, request);
  // The server was restored from before this member joined. It remembers those who went on purpose.
  if (!hasFailed(answer) && answer.view.role === 'invited') {
    const join = { type: 'join', name: ownName(seat, known) } as const;
    answer = firstAccepted(await exchange(credentials, { commands: [join] }));
    if (!hasFailed(answer)) answer = await exchange(credentials, request);
  }
  if (hasFailed(answer)) return answer;
  const { view } = answer;
  if (view.role !== 'member' || (view.day === today() && !view.rounds))
    await copies.save({ format: 1, id: localId(seat), view });
  return answer;
}

/** Takes a seat at the table of an invitation, or at a new one. */
export async function takeSeat(
  name: string,
  at: Invitation | { readonly title: string },
): Promise<Seat | Failure> {
  const isNew = 'title' in at;
  const id = isNew ? 'new' : at.table;
  const earlier = await drafts.find(id);
  const draft: Seat = {
    format: 1,
    id,
    table: randomToken(),
    token: randomToken(),
    invitation: randomToken(),
    ...(typeof earlier === 'object' && earlier),
    ...(!isNew && at),
    name,
    since: mondayOf(today()),
  };
  if (!(await drafts.save(draft))) return { refusal: 'not-stored' };

  const { invitation, since } = draft;
  const command: Command = isNew
    ? { type: 'start', name, title: at.title, invitation, since }
    : { type: 'join', name };
  const answer = await exchange(draft, { commands: [command], create: isNew });
  if (hasFailed(answer)) return answer;
  const { view, refusals } = answer;
  if (view.role !== 'member') {
    // A token that has been turned away is of no more use.
    if (view.role !== 'invited' && view.role !== 'stranger') await drafts.remove(id);
    return view.role === 'deleted'
      ? { reason: 'deleted' }
      : { refusal: refusals[0] ?? 'not-allowed' };
  }

  // A clock that runs ahead must not keep this week's results from being sent once it is put right.
  const serverWeek = mondayOf(view.serverDay);
  const seat = {
    ...draft,
    id: randomToken(),
    since: since < serverWeek ? since : serverWeek,
  };
  await copies.save({ format: 1, id: localId(seat), view });
  if (!(await seats.save(seat))) return { refusal: 'not-stored' };
  await drafts.remove(id);
  return seat;
}

/** Makes a table anew on a server that has lost it. Its members then come back by themselves. */
export async function startAgain(seat: Seat): Promise<Answer | Failure> {
  const known = asMember(await lastSight(seat));
  const { invitation, since } = known ?? seat;
  const name = ownName(seat, known);
  const start = { type: 'start', name, title: known?.title ?? '', invitation, since } as const;
  return firstAccepted(await ask(seat, { commands: [start], create: true }));
}

/** Deletes a table for all its members. */
export async function deleteTable(seat: Seat): Promise<Failure | null> {
  const failure = await removeLog(accessOf(seat));
  if (!failure) await forget(seat);
  return failure;
}
