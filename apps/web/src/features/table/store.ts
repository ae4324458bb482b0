import { isDate } from '@parlour/core/daily';
import type { MemberView, TableView } from '@parlour/core/table';
import { fieldsOf } from '@parlour/games/kit';
import * as v from 'valibot';
import { portalText } from '../../shell/text.ts';
import { createDeviceItems, createItems } from '../../storage/items.ts';

const t = portalText('table');

const secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

const seatSchema = v.object({
  format: v.literal(1),
  /** Not the table's, since a deleted id stays deleted and someone who left may join again. */
  id: v.string(),
  table: secret,
  token: secret,
  /** The token that is taking its place, until the server is known to have taken it. */
  nextToken: v.optional(secret),
  /** The latest first. A server that is restored from a backup may know only one of these. */
  formerTokens: v.optional(v.array(secret)),
  /** The Monday from which results are sent. */
  since: v.custom<string>(isDate),
  // With these two, the device joins again if the server loses the seat. A change of key updates the invitation.
  name: v.string(),
  invitation: secret,
});

/** A seat at a table. It follows linked devices, and is in backups. */
export type Seat = v.InferOutput<typeof seatSchema>;

export const seats = createItems('table/seat', seatSchema);

/** A seat that has been asked for, kept so that asking again after a lost answer makes no second. */
export const drafts = createDeviceItems('table/draft', seatSchema);

/** What the server shows to a token: the table, or why it may not be seen. */
export type Sight = TableView | { readonly role: 'deleted' };

function isSight(raw: unknown): boolean {
  const { role, rows, winners, held } = fieldsOf(raw);
  if (role !== 'member') return typeof role === 'string';
  return Array.isArray(rows) && Array.isArray(winners) && Boolean(held);
}

const copySchema = v.object({
  format: v.literal(1),
  id: v.string(),
  view: v.custom<Sight>(isSight),
});

type Copy = v.InferOutput<typeof copySchema>;

/** The table as it was last seen. */
export const copies = createDeviceItems('table/copy', copySchema);

const outboxSchema = v.object({
  format: v.literal(1),
  id: v.string(),
  /** How many results the table still lacks. */
  waiting: v.number(),
  /** The results that it will never take, each as its day and game. */
  refused: v.array(v.string()),
  /** What this device and the table held when nothing was last left to send. */
  settled: v.optional(v.string()),
});

export type Outbox = v.InferOutput<typeof outboxSchema>;

export const outboxes = createDeviceItems('table/outbox', outboxSchema);

/** The id of a seat's copy and of its outbox. */
export const localId = ({ id }: Seat): string => `${id}/local`;

export async function lastSight(seat: Seat): Promise<Sight | undefined> {
  const copy = await copies.find(localId(seat));
  return typeof copy === 'object' ? copy.view : undefined;
}

export const asMember = (sight: Sight | undefined): MemberView | undefined =>
  sight?.role === 'member' ? sight : undefined;

/** The table as a seat last saw it, among the copies of all this device's tables. */
export const lastViewAmong = (all: readonly Copy[], seat: Seat): MemberView | undefined =>
  asMember(all.find(({ id }) => id === localId(seat))?.view);

/** Takes a table off this device and those linked to it. The server is not told. */
export async function forget(seat: Seat): Promise<void> {
  if (await seats.remove(seat.id)) await copies.remove(seat.id);
}

export function nameIn({ rows }: MemberView, id: number): string {
  return rows.find((row) => row.id === id)?.name ?? '';
}

/** A table with no name of its own goes by its owner's. */
export const tableName = (title: string, ownerName: string): string =>
  title || t('ownersTable', { name: ownerName });

export const titleOf = (view: MemberView): string =>
  tableName(view.title, nameIn(view, view.owner));
