export type { Direction } from '../alphabet.ts';
export type { Entry, EntryProblem } from '../entries.ts';
export { spellProblem } from './deal.ts';
export { spell, spellResults } from './rules.ts';
export type * from './types.ts';
