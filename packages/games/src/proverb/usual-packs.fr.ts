import { standardPack } from '@parlour/core/proverb/packs/fr/standard';

export const usualLanguage: string = 'fr';
export const usualTheme: string = standardPack.theme;
export const usualProverbs: readonly string[] = standardPack.proverbs.map(({ text }) => text);
