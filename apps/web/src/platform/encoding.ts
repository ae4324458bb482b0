const startsWith = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);

/** Windows tools save UTF-16, not always with a mark. Latin text then has zeros on one side. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const sample = bytes.subarray(0, 400);
  const isZeroed = (side: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length > sample.length / 4;
  if (isZeroed(1)) return 'utf-16le';
  return isZeroed(0) ? 'utf-16be' : undefined;
}
