export type { EntryProblem } from '../entries.ts';
export { proverb, proverbProblem } from './rules.ts';
export { standardProverbs } from './standard.ts';
export type * from './types.ts';
