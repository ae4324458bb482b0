import { createText, type CompiledMessages, type Text } from '@parlour/games/kit';
import { language } from '../platform/address.ts';
import messages from './messages/en.json';

export { language };

/** The wording of a folder's `messages/en.json`. */
export function portalText<Key extends string>(catalogue: CompiledMessages<Key>): Text<Key> {
  return createText(language, catalogue);
}

/** The shell's own messages. */
export const t = portalText(messages);
