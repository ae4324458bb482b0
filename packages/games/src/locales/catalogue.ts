import type { Catalogue, CompiledMessages, Text } from '../kit/text.ts';
import type english from './en.json';

type Name = keyof typeof english;
type Key<N extends Name> = keyof (typeof english)[N] & string;

/** The wording of one catalogue. */
export type TextOf<N extends Name> = Text<Key<N>>;

/**
 * One top-level key of `en.json`. Write the name out and pass nothing else: the build finds each such
 * call and adds its messages, so that a bundle holds only the catalogues that it uses.
 */
export function catalogue<N extends Name>(name: N, messages?: CompiledMessages): Catalogue<Key<N>> {
  return { name, messages: messages as CompiledMessages };
}
