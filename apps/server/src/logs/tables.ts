import { dailyGameIds, isDate } from '@parlour/core/daily';
import {
  admitsToTable,
  compactTable,
  judgeTable,
  newTable,
  ownsTable,
  reduceTable,
  viewTable,
  type Table,
  type TableCommand,
  type TableEvent,
  type TableQuery,
} from '@parlour/core/table';
import * as v from 'valibot';
import { actorOf } from '../client-identity.ts';
import { HEX, Token } from '../http.ts';
import { MB } from '../limits.ts';
import type { LogKind } from './kind.ts';

const date = v.custom<string>(isDate);
const game = v.picklist(dailyGameIds);
const member = v.pipe(v.number(), v.integer());
// The table judges these, so that it can say what is wrong with one.
const name = v.string();

const Command = v.pipe(
  v.variant('type', [
    v.object({ type: v.literal('start'), name, title: name, invitation: Token, since: date }),
    v.object({ type: v.literal('join'), name }),
    v.object({
      type: v.literal('result'),
      day: date,
      game,
      startedOn: date,
      helped: v.boolean(),
      save: v.unknown(),
    }),
    v.object({ type: v.literal('rename'), member, name }),
    v.object({ type: v.literal('retitle'), title: name }),
    v.object({ type: v.literal('change-link'), invitation: Token }),
    v.object({ type: v.picklist(['remove', 'hand-over']), member }),
    v.object({ type: v.literal('leave') }),
    v.object({ type: v.literal('replace-token'), token: Token }),
  ]),
  v.transform((sent): TableCommand =>
    sent.type === 'replace-token' ? { type: sent.type, actor: actorOf(sent.token) } : sent,
  ),
);

/** A family's dailies. It shows no entries, only views, so what a view holds back is never sent. */
export const tables: LogKind<Table, TableCommand, TableEvent, TableQuery | undefined> = {
  format: 1,
  id: HEX,
  // Each result is replayed, and its day may have to be dealt, so a request holds only a few.
  limits: { requestBytes: MB, commands: 16, logBytes: 16 * MB, entries: 200_000 },
  Command,
  Query: v.optional(v.object({ day: date, round: v.optional(v.object({ member, game })) })),
  start: ({ actor }) => newTable(actor),
  admits: admitsToTable,
  mayDelete: ownsTable,
  judge: judgeTable,
  reduce: (table, { event }) => reduceTable(table, event),
  view: viewTable,
  rewrite(table, entries) {
    const at = entries.at(-1)?.at ?? 0;
    return compactTable(table, at).map((event, n) => ({ actor: '', at, id: `${n}`, event }));
  },
};
