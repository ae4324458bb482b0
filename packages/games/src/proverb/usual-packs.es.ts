import { standardPack } from '@parlour/core/proverb/packs/es/standard';

export const usualLanguage: string = 'es';
export const usualTheme: string = standardPack.theme;
export const usualProverbs: readonly string[] = standardPack.proverbs.map(({ text }) => text);
