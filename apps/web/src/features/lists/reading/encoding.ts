import { detect } from 'jschardet';

/** A short list is too little to tell code pages apart, so any other is the user's to choose. */
const DETECTED = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'cp1252'];

/** However short the text, the library first unpacks its models, which takes a fifth of a second. */
export const detectEncoding = (bytes: Uint8Array): string | null =>
  detect(bytes, { detectEncodings: DETECTED }).encoding;
