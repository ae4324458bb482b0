export { clueProblem } from './entries.ts';
export {
  defineGame,
  type CommonReason,
  type Game,
  type GameRules,
  type GameTypes,
  type Status,
} from './game.ts';
export {
  checkOptions,
  chooseOption,
  isIntegerIn,
  isOneOf,
  isRecord,
  optionError,
} from './parse.ts';
export { begin, isSameDeal, play, replay, type Playthrough } from './playthrough.ts';
export { draw, pick } from './random.ts';
export { load, save, type Loaded, type LoadError, type Save } from './save.ts';
export * from './shut-the-box/index.ts';
export * from './proverb/index.ts';
export * from './word/index.ts';
export * from './simon/index.ts';
export * from './spell/index.ts';
