import { hasUtf8Mark, utf16Of } from '../../../platform/encoding.ts';

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Unless it streams, the decoder of some Node releases takes Windows-1252 for Latin-1.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252; `undefined` if it is not text. */
export function decode(bytes: Uint8Array): string | undefined {
  const utf16 = utf16Of(bytes);
  const unicode = decodeAs(utf16 ?? 'utf-8', bytes);
  const broken = unicode.split('\ufffd').length - 1;
  // One bad byte among good accents is a fault on its own line, and no reason to garble the rest.
  const sound = unicode.replace(/[\p{ASCII}\ufffd]/gu, '').length;
  const isUnicode = utf16 || hasUtf8Mark(bytes) || broken <= sound;
  const text = isUnicode ? unicode : decodeAs('windows-1252', bytes);
  const controls = text.slice(0, 2000).match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > 1 + Math.min(text.length, 2000) / 50 ? undefined : text;
}
