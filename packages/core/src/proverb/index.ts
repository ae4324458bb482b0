export type { Direction } from '../alphabet.ts';
export type { Entry, EntryProblem, LanguageEntryProblem } from '../entries.ts';
export { proverbWords } from './board.ts';
export { proverb, proverbProblem } from './rules.ts';
export { standardProverbs } from './standard.ts';
export { typedCells, type TypedCell, type TypedCells } from './typed-cells.ts';
export type * from './types.ts';
