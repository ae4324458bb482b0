import {
  roomCommands,
  roomLimits,
  type RoomField,
  type RoomHandshake,
  type RoomPlan,
  type RoomRequest,
} from '@parlour/core/room';
import * as v from 'valibot';
import { listUpTo, textUpTo, Token, whole } from '../http.ts';

const MAX_ENTRIES = 5000;
const MAX_PARTS = 20;

const Entry = v.object({
  text: textUpTo(2000),
  clue: v.optional(textUpTo(2000)),
  theme: v.optional(textUpTo(2000)),
  meaning: v.optional(textUpTo(500)),
});

const Plan: v.GenericSchema<RoomPlan> = v.object({
  pace: v.picklist(['shared', 'together', 'own']),
  title: v.nullable(textUpTo(200)),
  limitMs: v.nullable(whole(1000, 3_600_000)),
  hints: v.boolean(),
  ownSums: v.optional(v.boolean()),
  auto: v.optional(v.boolean()),
  wrongGuesses: v.optional(v.picklist(['named', 'nameless', 'hidden'])),
  lasting: v.optional(v.boolean()),
  parts: listUpTo(
    v.object({
      game: textUpTo(40),
      // Dealing checks the rest, and names the limit.
      rounds: whole(0),
      options: v.optional(
        v.record(v.string(), v.nullable(v.union([textUpTo(40), v.number(), v.boolean()]))),
      ),
      entries: v.optional(listUpTo(Entry, MAX_ENTRIES)),
      inOrder: v.optional(v.boolean()),
    }),
    MAX_PARTS,
  ),
});

export const OpenRequest = v.object({ token: Token, plan: Plan, hostKey: v.optional(v.string()) });

export const Handshake: v.GenericSchema<RoomHandshake> = v.object({
  protocol: v.number(),
  code: textUpTo(40),
  token: Token,
  resultsFrom: whole(0),
  seen: v.optional(v.tuple([whole(1), whole(0)])),
});

const FIELDS: Readonly<Record<RoomField, v.GenericSchema>> = {
  text: v.string(),
  boolean: v.boolean(),
  number: whole(0),
  round: whole(0),
  'move-index': whole(0, roomLimits.moves),
  player: whole(1),
  action: v.unknown(),
};

const commands = Object.entries(roomCommands).map(([type, { fields }]) => {
  const entries = Object.entries(fields).map(([name, field]) => [name, FIELDS[field]] as const);
  return v.object({ type: v.literal(type), ...Object.fromEntries(entries) });
});

/** Fields that a command does not name are dropped, so no client can give itself an actor or a time. */
export const Request = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  command: v.variant('type', [...commands, v.object({ type: v.literal('delete') })]),
}) as v.GenericSchema<RoomRequest>;
