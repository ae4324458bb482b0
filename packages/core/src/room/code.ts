import { pick } from '../random.ts';

/** No vowels, so that a code is no word; no digits and no L, so that none is misread. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
/** What still reads as a word without its vowels. */
const UNWANTED = /FCK|FK|FGT|KKK|NGR|NGG|SHT|CNT|DCK|PRN|SX|XXX|WTF|BTCH|TWT|WNK|MRD|PTN|HH|SS/;

/** The number of letters in a room's code. */
export const ROOM_CODE_LENGTH = 5;

/** The code that a seed draws. */
export function drawRoomCode(seed: string): string {
  const letters = Array.from({ length: ROOM_CODE_LENGTH }, (_, n) =>
    pick(seed, n, LETTERS.split('')),
  );
  const code = letters.join('');
  return UNWANTED.test(code) ? drawRoomCode(`${seed}+`) : code;
}

/** A code as typed, in any case and with any spaces or dashes; or `undefined` if it is none. */
export function parseRoomCode(typed: string): string | undefined {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  const isCode =
    code.length === ROOM_CODE_LENGTH && code.split('').every((c) => LETTERS.includes(c));
  return isCode ? code : undefined;
}
