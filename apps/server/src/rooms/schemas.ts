import {
  ROOM_PROTOCOL,
  roomLimits,
  type RoomHandshake,
  type RoomPlan,
  type RoomRequest,
} from '@parlour/core/room';
import * as v from 'valibot';
import { Denied } from './denied.ts';

const MAX_ENTRIES = 5000;
const MAX_PARTS = 20;

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));

const Token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, 'A token is 32 hexadecimal digits.'));

const Entry = v.object({
  text: text(2000),
  clue: v.optional(text(2000)),
  theme: v.optional(text(2000)),
  meaning: v.optional(text(500)),
});

const Plan: v.GenericSchema<RoomPlan> = v.object({
  pace: v.picklist(['together', 'own']),
  title: v.nullable(text(200)),
  limitMs: v.nullable(whole(1000, 3_600_000)),
  hints: v.boolean(),
  ownSums: v.optional(v.boolean()),
  parts: v.pipe(
    v.array(
      v.object({
        game: text(40),
        // Dealing checks the rest, and names the limit.
        rounds: whole(0),
        options: v.optional(
          v.record(v.string(), v.nullable(v.union([text(40), v.number(), v.boolean()]))),
        ),
        entries: v.optional(v.pipe(v.array(Entry), v.maxLength(MAX_ENTRIES))),
        inOrder: v.optional(v.boolean()),
      }),
    ),
    v.maxLength(MAX_PARTS),
  ),
});

export const OpenRequest = v.object({ token: Token, plan: Plan });

export const Handshake: v.GenericSchema<RoomHandshake> = v.object({
  protocol: v.number(),
  code: text(40),
  token: Token,
  resultsFrom: whole(0),
});

/** Fields that are not named here are dropped, so no client can give itself an actor or a time. */
export const Request: v.GenericSchema<RoomRequest> = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  command: v.variant('type', [
    v.object({
      type: v.literal('move'),
      round: whole(0),
      index: whole(0, roomLimits.moves),
      action: v.unknown(),
    }),
    v.object({ type: v.literal('join'), name: v.string() }),
    v.object({ type: v.picklist(['leave', 'start', 'end', 'again']) }),
    v.object({ type: v.picklist(['hint', 'continue', 'reveal', 'next']), round: whole(0) }),
    v.object({ type: v.literal('rename'), player: whole(1), name: v.string() }),
    v.object({ type: v.literal('remove'), player: whole(1) }),
    v.object({ type: v.picklist(['lock', 'pause']), on: v.boolean() }),
    v.object({ type: v.literal('delete') }),
  ]),
});

/** Checked before any schema, since a page of another release may send other fields. */
export function checkProtocol(raw: unknown): void {
  if (!v.is(v.object({ protocol: v.number() }), raw)) throw new Denied('malformed');
  if (raw.protocol !== ROOM_PROTOCOL) throw new Denied('outdated');
}
