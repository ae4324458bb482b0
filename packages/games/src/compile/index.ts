import compile from 'icu-minify/compile';
import type { CompiledMessage } from 'icu-minify/format';

/** Compiles an ICU message, such as `Clue: {clue}`, for the `messages` of a game. */
export function compileMessage(message: string): Exclude<CompiledMessage, string> {
  const compiled = compile(message);
  return typeof compiled === 'string' ? [compiled] : compiled;
}
