import { openLink, sealLink, type LinkError } from './link.ts';

/**
 * Raw DEFLATE of UTF-8 text, which core leaves to the platform: `node:zlib`, or a library such as
 * fflate. Either function throws a `RangeError` for text that is longer than it allows.
 */
export interface Compression {
  readonly deflate: (text: string) => Uint8Array;
  /** The bytes are untrusted, so it should bound what they unpack to. */
  readonly inflate: (bytes: Uint8Array) => string;
}

/** Why a link's contents did not open. */
export interface LinkFailure {
  readonly ok: false;
  readonly error: LinkError | 'other-game';
}

/** What a link holds, with a `digest` that tells it from other links; or why it did not open. */
export type Unpacked<Value> =
  { readonly ok: true; readonly value: Value; readonly digest: string } | LinkFailure;

/** JSON as the text of a link, or `null` if it is too long for one. */
export function packLink(value: unknown, { deflate }: Compression): string | null {
  try {
    const sealed = sealLink(deflate(JSON.stringify(value)));
    return sealed.ok ? sealed.text : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** The untrusted text of a link to untrusted JSON. It never throws. */
export function unpackLink(text: string, { inflate }: Compression): Unpacked<unknown> {
  const opened = openLink(text);
  if (!opened.ok) return opened;
  try {
    return { ok: true, value: JSON.parse(inflate(opened.bytes)), digest: opened.digest };
  } catch (error) {
    return { ok: false, error: error instanceof RangeError ? 'too-long' : 'damaged' };
  }
}
