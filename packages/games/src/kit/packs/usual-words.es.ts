export { wordPacks as usualPacks } from '@parlour/core/word/packs/es';
export const usualLanguage: string = 'es';
export const usualKeyboard: readonly string[][] = ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'].map(
  (row) => Array.from(row),
);
