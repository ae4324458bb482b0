import {
  packLink,
  unpackLink,
  type Compression,
  type LinkFailure,
  type Unpacked,
} from '@parlour/core/link';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('links');

export const MAX_UNPACKED_BYTES = 1_000_000;
/** Inflating can grow data a thousandfold, so small steps stop a zip bomb soon after the limit. */
const STEP_BYTES = 512;

export type { LinkFailure, Unpacked };

const tooLong = (): RangeError => new RangeError('The text is too long for a link.');

function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

function inflateWithinBound(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    if (size > MAX_UNPACKED_BYTES) throw tooLong();
  }
  return joinBytes(pieces);
}

export const compression: Compression = {
  deflate(text) {
    const bytes = strToU8(text);
    if (bytes.length > MAX_UNPACKED_BYTES) throw tooLong();
    return deflateSync(bytes, { level: 9 });
  },
  inflate: (bytes) => strFromU8(inflateWithinBound(bytes)),
};

/** JSON as the text of a link, or `null` if it is too long for one. */
export const pack = (value: unknown): string | null => packLink(value, compression);

/** Untrusted text to untrusted JSON. It never throws. */
export const unpack = (text: string): Unpacked<unknown> => unpackLink(text, compression);

/** The whole address of a link. Its text is in the fragment, which no server is sent. */
export function linkAddress(page: string, label: 'list' | 'result', text: string): string {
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
