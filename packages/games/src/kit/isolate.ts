import { directionOf } from '@parlour/core/language';

/**
 * A player's text, ready to go inside a message. Right-to-left text is isolated, as `<bdi>` does,
 * so that it keeps its own punctuation and does not reorder what is around it.
 */
export function isolate(text: string): string {
  return directionOf(text) === 'rtl' ? `\u2067${text}\u2069` : text;
}
