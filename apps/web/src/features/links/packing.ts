import { openLink, sealLink, type LinkError } from '@parlour/core/link';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('links');

export const MAX_UNPACKED_BYTES = 1_000_000;
/** Inflating can grow data a thousandfold, so small steps stop a zip bomb soon after the limit. */
const STEP_BYTES = 512;

export type LinkFailure = { readonly ok: false; readonly error: LinkError | 'other-game' };

/** What a link holds, with a digest that names the link in storage; or why it did not open. */
export type Unpacked<Value> =
  { readonly ok: true; readonly value: Value; readonly digest: string } | LinkFailure;

/** JSON as the text of a link, or `null` if it is too long for one. */
export function pack(value: unknown): string | null {
  const bytes = strToU8(JSON.stringify(value));
  if (bytes.length > MAX_UNPACKED_BYTES) return null;
  const sealed = sealLink(deflateSync(bytes, { level: 9 }));
  return sealed.ok ? sealed.text : null;
}

function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

function inflateWithinBound(packed: Uint8Array): Uint8Array | null {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    if (size > MAX_UNPACKED_BYTES) return null;
  }
  return joinBytes(pieces);
}

/** Untrusted text to untrusted JSON. It never throws. */
export function unpack(text: string): Unpacked<unknown> {
  const opened = openLink(text);
  if (!opened.ok) return opened;
  try {
    const bytes = inflateWithinBound(opened.bytes);
    if (!bytes) return { ok: false, error: 'too-long' };
    return { ok: true, value: JSON.parse(strFromU8(bytes)), digest: opened.digest };
  } catch {
    return { ok: false, error: 'damaged' };
  }
}

/** The whole address of a link. Its text is in the fragment, which no server is sent. */
export function linkAddress(
  page: string,
  label: 'challenge' | 'list' | 'result',
  text: string,
): string {
  return `${location.origin}${href(`${page}/`)}#${label}=${text}`;
}

/** Why a link did not open, and what to do about it. */
export const LINK_ERRORS: Record<LinkFailure['error'], string> = {
  'cut-off': t('cutOff'),
  damaged: t('damaged'),
  newer: t('newer'),
  'too-long': t('tooLong'),
  'other-game': t('otherGame'),
};
