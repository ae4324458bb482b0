export { recap } from './recap.ts';
export { isSequence } from './sequence.ts';
