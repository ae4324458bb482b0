// Every localStorage key is built and read here. docs/formats.md says what each one holds.
import { fieldsOf, type PreferenceSpec } from '@parlour/games/kit';

/** Why a round is played. `key` tells apart those of one kind: a daily's date, a link's digest. */
export interface Origin {
  readonly kind: 'free' | 'practice' | 'daily' | 'challenge' | 'list' | 'room';
  readonly key?: string;
}

/** One browser can host a room in one tab and play in it from another. */
export type RoomRole = 'host' | 'player';

type PreferenceKind = PreferenceSpec<object>['kind'];

/** What a key says of its record. */
export type ParsedKey =
  | {
      readonly type:
        | 'settings'
        | 'list-drafts'
        | 'list-progress'
        | 'outbox'
        | 'set-aside'
        | 'room'
        | 'uses'
        | 'link';
    }
  | { readonly type: PreferenceKind; readonly game: string }
  | { readonly type: 'round'; readonly game: string; readonly origin: Origin };

export const FREE: Origin = { kind: 'free' };

const ORIGIN_KINDS: readonly unknown[] = ['free', 'practice', 'daily', 'challenge', 'list', 'room'];

export function isOrigin(raw: unknown): raw is Origin {
  const { kind, key } = fieldsOf(raw);
  return ORIGIN_KINDS.includes(kind) && (key === undefined || typeof key === 'string');
}

export const SETTINGS_KEY = 'settings';
export const LINK_KEY = 'link';
export const LIST_DRAFTS_KEY = 'list-drafts';
export const listProgressKey = (digest: string): string => `list-progress:${digest}`;
export const outboxKey = (roundId: string): string => `outbox:${roundId}`;
export const setAsideKey = (key: string, time: number): string => `set-aside:${key}:${time}`;
export const roomKey = (role: RoomRole, code: string): string => `room:${role}:${code}`;
/** Set on a device that keeps items of a feature, whose work in the background then runs. */
export const usesKey = (feature: string): string => `uses:${feature}`;
/** The server's host key. It is filed with the rooms' tokens, which no backup or sync carries. */
export const HOST_KEY = 'room:key';
/** Which of this computer's addresses phones are sent to. */
export const ADDRESS_KEY = 'room:address';
export const preferenceKey = (kind: PreferenceKind, game: string): string => `${kind}:${game}`;

/** Each origin has a key of its own, so a daily or a link never disturbs a free round. */
export function roundKey(game: string, { kind, key }: Origin): string {
  // Only the latest practice is kept.
  const own = key && kind !== 'practice' ? [key] : [];
  return ['round', game, ...(kind === 'free' ? [] : [kind]), ...own].join(':');
}

/** Whether a record belongs to this device alone, and so is in no backup. */
export const isDeviceKey = (key: string): boolean =>
  ['room', 'uses', 'link'].includes(parseKey(key)?.type ?? '');

/** `undefined` for a key that this release does not write. */
export function parseKey(key: string): ParsedKey | undefined {
  const [type, game = '', kind = 'free', own] = key.split(':');
  const origin = { kind, key: own };
  switch (type) {
    case 'settings':
    case 'list-drafts':
    case 'list-progress':
    case 'outbox':
    case 'set-aside':
    case 'room':
    case 'uses':
    case 'link':
      return { type };
    case 'choices':
    case 'aids':
    case 'records':
    case 'played':
      return { type, game };
    case 'round':
      return isOrigin(origin) ? { type, game, origin } : undefined;
    default:
      return undefined;
  }
}
