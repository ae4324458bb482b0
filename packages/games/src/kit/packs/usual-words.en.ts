export { wordPacks as usualPacks } from '@parlour/core/word/packs';
export const usualLanguage: string = 'en';
export const usualKeyboard: readonly string[][] = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map(
  (row) => Array.from(row),
);
