export { directionOf, parseLanguage, type Direction } from '../alphabet.ts';
export { firstForm, formsOf } from '../forms.ts';
export { keyFor } from '../word/keys.ts';
export { capitals } from '../letters.ts';
export { alphabetOf, keyboardRows, specialLetters, type KeyOrder } from './keyboard.ts';
export { languages } from './layouts.ts';
export { proposeLanguage } from './propose.ts';
