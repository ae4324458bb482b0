import { draw } from '../random.ts';
import { digitsFor, readBytes, readNumber, writeBytes, writeNumber } from './base62.ts';

const VERSION = '1';
const SIZE_DIGITS = 3;
const CHECKSUM_DIGITS = 6;
const CHECKSUM_START = VERSION.length + SIZE_DIGITS;
const HEAD_LENGTH = CHECKSUM_START + CHECKSUM_DIGITS;

/** The most characters that a sealed link may have. */
export const MAX_LINK_LENGTH = 60_000;

/** Why a link did not open. Only `'newer'` can be cured by updating. */
export type LinkError = 'cut-off' | 'damaged' | 'newer' | 'too-long';

/** Letters and digits to put in an address, or the reason why there are none. */
export type SealedLink =
  { readonly ok: true; readonly text: string } | { readonly ok: false; readonly error: 'too-long' };

/** A link's bytes, with a short `digest` that tells it from other links; or why it did not open. */
export type OpenedLink =
  | { readonly ok: true; readonly bytes: Uint8Array; readonly digest: string }
  | { readonly ok: false; readonly error: LinkError };

function lengthOf(byteCount: number): number {
  return HEAD_LENGTH + digitsFor(byteCount);
}

/** Its own inverse. It keeps an answer from a glance, and is no secret from a programmer. */
function scramble(bytes: Uint8Array, checksum: string): Uint8Array {
  return bytes.map((byte, at) => byte ^ draw(checksum, at, 256));
}

function write(bytes: Uint8Array): string {
  const checksum = writeNumber(draw(bytes.join(), 0, 2 ** 32), CHECKSUM_DIGITS);
  const size = writeNumber(bytes.length, SIZE_DIGITS);
  return VERSION + size + checksum + writeBytes(scramble(bytes, checksum));
}

/** Wraps bytes for an address: versioned, checksummed, scrambled, and in letters and digits only. */
export function sealLink(bytes: Uint8Array): SealedLink {
  if (lengthOf(bytes.length) > MAX_LINK_LENGTH) return { ok: false, error: 'too-long' };
  return { ok: true, text: write(bytes) };
}

/**
 * Opens untrusted text that begins with a sealed link. It never throws. A link states its own
 * size, so whatever follows it does no harm; nor do spaces from an email that wrapped its lines.
 */
export function openLink(text: string): OpenedLink {
  const fail = (error: LinkError): OpenedLink => ({ ok: false, error });
  const [digits] = text.replace(/\s/g, '').split(/[^0-9A-Za-z]/, 1) as [string];

  if (/^[2-9]/.test(digits)) return fail('newer');
  if (digits && !digits.startsWith(VERSION)) return fail('damaged');
  const length = lengthOf(readNumber(digits.slice(VERSION.length, CHECKSUM_START)));
  if (length > MAX_LINK_LENGTH) return fail('too-long');
  if (digits.length < length) return fail('cut-off');

  const checksum = digits.slice(CHECKSUM_START, HEAD_LENGTH);
  const bytes = scramble(readBytes(digits.slice(HEAD_LENGTH, length)), checksum);
  if (!digits.startsWith(write(bytes))) return fail('damaged');
  return { ok: true, bytes, digest: digits.slice(0, HEAD_LENGTH) };
}
