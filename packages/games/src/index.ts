export { ProverbGame } from './proverb/index.ts';
export { ShutTheBoxGame } from './shut-the-box/index.ts';
export { SimonGame } from './simon/index.ts';
export { SpellGame } from './spell/index.ts';
export { WordGame } from './word/index.ts';
