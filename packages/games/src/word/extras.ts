// What a first move does not need. It is downloaded once play has begun.
export { hint } from '@parlour/core/word/coach';
export { ComposedLetters } from './composed-letters.tsx';
