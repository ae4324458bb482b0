import { load, save, type Game, type Playthrough } from '@parlour/core';
import { isDate } from '@parlour/core/daily';
import * as v from 'valibot';
import { pack, unpack, type LinkFailure, type Unpacked } from '../links/packing.ts';

export const MAX_NAME = 20;

/** Somebody's finished round. Its result is not sent: the friend's browser finds it by replay. */
export interface Attempt {
  readonly playthrough: Playthrough;
  readonly helped: boolean;
  readonly name?: string;
}

/** What a challenge link holds. */
export interface Challenge extends Attempt {
  /** The day whose daily it was. It is trusted only if the deal matches. */
  readonly day?: string;
  /** In a result that is sent back: the round of the same deal that it answers. */
  readonly replyTo?: Attempt;
}

const DAMAGED: LinkFailure = { ok: false, error: 'damaged' };

/** A name as it is shown, without characters that would break or reorder the line around it. */
export function cleanName(name = ''): string | undefined {
  const visible = name.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, ' ');
  return visible.replace(/\s+/g, ' ').trim() || undefined;
}

export function isName(raw: unknown): raw is string {
  return typeof raw === 'string' && raw.length <= MAX_NAME;
}

export function packChallenge(game: Game, challenge: Challenge): string | null {
  const { playthrough, helped, name, day, replyTo } = challenge;
  return pack({
    save: save(game, playthrough),
    helped,
    name: cleanName(name),
    day,
    replyTo: replyTo && {
      actions: replyTo.playthrough.actions,
      helped: replyTo.helped,
      name: replyTo.name,
    },
  });
}

const attemptSchema = v.object({
  helped: v.boolean(),
  name: v.optional(v.custom<string>(isName)),
});

/** The save is left to core's `load`, which can tell a later release's from a damaged one. */
const linkSchema = v.looseObject({ save: v.looseObject({}) });

const replyToSchema = v.object({ actions: v.unknown() });

function readAttempt(game: Game, rawSave: unknown, raw: unknown): Attempt | LinkFailure {
  const loaded = load(game, rawSave);
  if (!loaded.ok) {
    const { error } = loaded;
    return error === 'newer' || error === 'other-game' ? { ok: false, error } : DAMAGED;
  }
  const { playthrough } = loaded;
  const isOver = game.view(playthrough.state).status !== 'playing';
  return isOver && v.is(attemptSchema, raw)
    ? { playthrough, helped: raw.helped, name: cleanName(raw.name) }
    : DAMAGED;
}

export function unpackChallenge(game: Game, text: string): Unpacked<Challenge> {
  const unpacked = unpack(text);
  if (!unpacked.ok) return unpacked;
  if (!v.is(linkSchema, unpacked.value)) return DAMAGED;
  const { save: rawSave, day, replyTo: rawReplyTo } = unpacked.value;
  const attempt = readAttempt(game, rawSave, unpacked.value);
  if ('error' in attempt) return attempt;
  if (day !== undefined && !(typeof day === 'string' && isDate(day))) return DAMAGED;
  if (rawReplyTo === undefined) return { ...unpacked, value: { ...attempt, day } };

  if (!v.is(replyToSchema, rawReplyTo)) return DAMAGED;
  const replyTo = readAttempt(game, { ...rawSave, actions: rawReplyTo.actions }, rawReplyTo);
  return 'error' in replyTo ? replyTo : { ...unpacked, value: { ...attempt, day, replyTo } };
}
