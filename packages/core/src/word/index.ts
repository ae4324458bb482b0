export type { EntryProblem } from '../entries.ts';
export { starterWords, wordProblem } from './deal.ts';
export { word } from './rules.ts';
export type * from './types.ts';
