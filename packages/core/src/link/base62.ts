/** No punctuation: chat apps drop it from the end of a link, or take it for italics. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Seven digits hold five bytes, and five bytes still fit a number exactly. */
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;

/** The last `width` places of a whole number, highest first. */
function places(value: number, base: number, width: number): number[] {
  return Array.from(
    { length: width },
    (_, at) => Math.floor(value / base ** (width - 1 - at)) % base,
  );
}

export function writeNumber(value: number, width: number): string {
  return places(value, DIGITS.length, width)
    .map((digit) => DIGITS[digit])
    .join('');
}

export function readNumber(digits: string): number {
  return digits
    .split('')
    .reduce((value, digit) => value * DIGITS.length + DIGITS.indexOf(digit), 0);
}

/** How many digits `writeBytes` needs. */
export function digitsFor(byteCount: number): number {
  return Math.ceil((byteCount * GROUP_DIGITS) / GROUP_BYTES);
}

export function writeBytes(bytes: Uint8Array): string {
  return Array.from({ length: Math.ceil(bytes.length / GROUP_BYTES) }, (_, n) => {
    const group = bytes.subarray(n * GROUP_BYTES, (n + 1) * GROUP_BYTES);
    const value = group.reduce((sum, byte) => sum * 256 + byte, 0);
    return writeNumber(value, digitsFor(group.length));
  }).join('');
}

export function readBytes(digits: string): Uint8Array {
  const groups = Array.from({ length: Math.ceil(digits.length / GROUP_DIGITS) }, (_, n) => {
    const group = digits.slice(n * GROUP_DIGITS, (n + 1) * GROUP_DIGITS);
    return places(readNumber(group), 256, Math.floor((group.length * GROUP_BYTES) / GROUP_DIGITS));
  });
  return Uint8Array.from(groups.flat());
}
