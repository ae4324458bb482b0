export { wordPacks as usualPacks } from '@parlour/core/word/packs/de';
export const usualLanguage: string = 'de';
export const usualKeyboard: readonly string[][] = ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'].map(
  (row) => Array.from(row),
);
