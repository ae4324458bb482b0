import type { CompiledMessage } from 'icu-minify/format';
import type { Catalogue, CompiledMessages, Text } from '../kit/text.ts';
import type english from './en.json';

type Name = keyof typeof english;
type Key<N extends Name> = keyof (typeof english)[N] & string;

/** In the built package, English declares a message with arguments as an array, which it compiles to. */
type Replacement<English> = English extends string
  ? CompiledMessage
  : Exclude<CompiledMessage, string>;

/** Any of the games' messages, by catalogue and key. */
export type Catalogues = {
  readonly [N in Name]?: {
    readonly [K in keyof (typeof english)[N]]?: Replacement<(typeof english)[N][K]>;
  };
};

/** The wording of one catalogue. */
export type TextOf<N extends Name> = Text<Key<N>>;

/**
 * One top-level key of `en.json`. Write the name out and pass nothing else: the build finds each such
 * call and adds its messages, so that a bundle holds only the catalogues that it uses.
 */
export function catalogue<N extends Name>(name: N, messages?: CompiledMessages): Catalogue<Key<N>> {
  return { name, messages: messages as CompiledMessages };
}

/** The name of every catalogue. Pass nothing: the build fills them in, as it does for `catalogue`. */
export function catalogueNames(names: readonly string[] = []): readonly string[] {
  return names;
}
