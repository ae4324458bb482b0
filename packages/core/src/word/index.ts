export type { Direction } from '../alphabet.ts';
export type { Entry, EntryProblem, LanguageEntryProblem } from '../entries.ts';
export { word } from './rules.ts';
export { starterWords, wordProblem } from './deal.ts';
export type * from './types.ts';
