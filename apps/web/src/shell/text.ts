import { createTexts, type CompiledMessages, type Text } from '@parlour/games/kit';
import type english from '../locales/en.json';
import { language } from '../platform/address.ts';

export { language };

const textOf = createTexts({ language });

/**
 * The wording of one top-level key of `locales/en.json`, in the page's language. Write the name out
 * and pass nothing else: the build finds each such call and adds its messages.
 */
export function portalText<Name extends keyof typeof english>(
  name: Name,
  messages?: CompiledMessages,
): Text<keyof (typeof english)[Name] & string> {
  return textOf({ name, messages: messages as CompiledMessages });
}

/** An id such as `shut-the-box` as a case of a message's select, which cannot have a hyphen. */
export const caseOf = (id: string): string => id.replaceAll('-', '_');
