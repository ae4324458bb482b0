export { wordPacks as usualPacks } from '@parlour/core/word/packs/fr';
export const usualLanguage: string = 'fr';
export const usualKeyboard: readonly string[][] = ['azertyuiop', 'qsdfghjklm', 'wxcvbn'].map(
  (row) => Array.from(row),
);
