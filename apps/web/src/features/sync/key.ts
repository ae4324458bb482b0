import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 120 random bits. One more character catches a slip in typing. */
const RANDOM_LENGTH = 24;

/** Every weight is odd, so any one wrong character changes the sum. */
function withCheck(random: string): string {
  const terms = Array.from(random, (each, index) => ALPHABET.indexOf(each) * (2 * index + 1));
  return random + ALPHABET.charAt(terms.reduce((sum, term) => sum + term, 0) % ALPHABET.length);
}

export function newKey(): string {
  const bytes = randomBytes(RANDOM_LENGTH);
  return withCheck(Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join(''));
}

/** In five groups of five, to be read out or typed. */
export const spacedKey = (key: string): string => key.replace(/.{5}(?!$)/g, '$&-');

/** The key in a link, or as it was typed. `undefined` if it cannot be one. */
export function readKey(text: string): string | undefined {
  const key = text
    .replace(/^.*key(?:=|%3D)/is, '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const isWhole = key.length === RANDOM_LENGTH + 1 && /^[^\WU]+$/.test(key);
  return isWhole && withCheck(key.slice(0, -1)) === key ? key : undefined;
}

/** The server sees `id` and `token`, from which neither the key nor `cipherKey` can be found. */
export interface Secrets {
  readonly id: string;
  readonly token: string;
  readonly cipherKey: Uint8Array;
}

export function secretsOf(key: string): Secrets {
  const derive = (purpose: string, length: number): Uint8Array =>
    hkdf(sha256, utf8ToBytes(key), undefined, utf8ToBytes(`parlour devices ${purpose}`), length);
  return {
    id: bytesToHex(derive('id', 16)),
    token: bytesToHex(derive('token', 16)),
    cipherKey: derive('cipher', 32),
  };
}
