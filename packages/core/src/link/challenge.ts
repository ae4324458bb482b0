import { isDate } from '../daily/calendar.ts';
import type { Game } from '../game.ts';
import { isRecord } from '../parse.ts';
import type { Playthrough } from '../playthrough.ts';
import { load, save } from '../save.ts';
import {
  packLink,
  unpackLink,
  type Compression,
  type LinkFailure,
  type Unpacked,
} from './packing.ts';

/** The most UTF-16 units in the name that a challenge carries. */
export const MAX_CHALLENGE_NAME = 20;

/** Somebody's finished round. Its result is not sent: whoever opens it finds that by replay. */
export interface Attempt {
  readonly playthrough: Playthrough;
  readonly helped: boolean;
  readonly name?: string;
}

/** What a challenge link holds. */
export interface Challenge extends Attempt {
  /** The day whose daily it is said to be. `verifyDaily` tells whether it is. */
  readonly day?: string;
  /** In a result that is sent back: the round of the same deal that it answers. */
  readonly replyTo?: Attempt;
}

const DAMAGED: LinkFailure = { ok: false, error: 'damaged' };

/** A name as it is shown, without characters that would break or reorder the line around it. */
export function challengeName(name = ''): string | undefined {
  const visible = name.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, ' ');
  return visible.replace(/\s+/g, ' ').trim() || undefined;
}

function readAttempt(game: Game, rawSave: unknown, raw: unknown): Attempt | LinkFailure {
  const loaded = load(game, rawSave);
  if (!loaded.ok) {
    const { error } = loaded;
    return error === 'newer' || error === 'other-game' ? { ok: false, error } : DAMAGED;
  }
  const { playthrough } = loaded;
  if (game.view(playthrough.state).status === 'playing' || !isRecord(raw)) return DAMAGED;
  const { helped, name = '' } = raw;
  return typeof helped === 'boolean' &&
    typeof name === 'string' &&
    name.length <= MAX_CHALLENGE_NAME
    ? { playthrough, helped, name: challengeName(name) }
    : DAMAGED;
}

function readChallenge(game: Game, raw: unknown): Challenge | LinkFailure {
  if (!isRecord(raw) || !isRecord(raw.save)) return DAMAGED;
  const { day } = raw;
  const attempt = readAttempt(game, raw.save, raw);
  if ('error' in attempt) return attempt;
  if (day !== undefined && !isDate(day)) return DAMAGED;
  if (raw.replyTo === undefined) return { ...attempt, day };

  if (!isRecord(raw.replyTo)) return DAMAGED;
  const replyTo = readAttempt(game, { ...raw.save, actions: raw.replyTo.actions }, raw.replyTo);
  return 'error' in replyTo ? replyTo : { ...attempt, day, replyTo };
}

/**
 * The link to a challenge, on the portal at `site`; or `null` if the round is too long for one. It
 * throws a `RangeError` for a challenge that no portal would open.
 */
export function challengeLink(
  site: string,
  game: Game,
  { playthrough, helped, name, day, replyTo }: Challenge,
  compression: Compression,
): string | null {
  const contents = {
    save: save(game, playthrough),
    helped,
    name: challengeName(name),
    day,
    replyTo: replyTo && {
      actions: replyTo.playthrough.actions,
      helped: replyTo.helped,
      name: replyTo.name,
    },
  };
  if ('error' in readChallenge(game, contents)) {
    throw new RangeError(
      `A challenge needs a finished round and \`helped\`. A name has at most ${MAX_CHALLENGE_NAME} characters, and a day is YYYY-MM-DD.`,
    );
  }
  const text = packLink(contents, compression);
  return text && `${site.replace(/\/?$/, '/')}${game.id}/#challenge=${text}`;
}

/**
 * Opens an untrusted challenge: a whole link, a message that holds one, or what follows its
 * `#challenge=`. `gameOf` gives the rules for the id in its save, as `findGame` does. It never throws.
 */
export function openChallengeLink(
  link: string,
  gameOf: (id: unknown) => Game | undefined,
  compression: Compression,
): Unpacked<Challenge & { readonly game: Game }> {
  // Some apps encode the "=" of a link that they pass on, once or twice.
  const [before, after] = link.split(/challenge(?:=|%(?:25)?3D)/i, 2) as [string, string?];
  const unpacked = unpackLink(after ?? before, compression);
  if (!unpacked.ok) return unpacked;
  const { value } = unpacked;
  if (!isRecord(value) || !isRecord(value.save)) return DAMAGED;
  const game = gameOf(value.save.game);
  if (!game) return { ok: false, error: 'other-game' };
  const challenge = readChallenge(game, value);
  return 'error' in challenge ? challenge : { ...unpacked, value: { ...challenge, game } };
}
