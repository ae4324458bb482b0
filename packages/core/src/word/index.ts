export type { Direction } from '../alphabet.ts';
export type { Entry, EntryProblem, LanguageEntryProblem } from '../entries.ts';
export { wordProblem } from './deal.ts';
export { word } from './rules.ts';
export { starterWords } from './starter.ts';
export type * from './types.ts';
