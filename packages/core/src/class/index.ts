export * from './marks.ts';
export * from './reduce.ts';
export type * from './types.ts';
export * from './view.ts';
