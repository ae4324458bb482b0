import { standardPack } from '@parlour/core/proverb/packs/de/standard';

export const usualLanguage: string = 'de';
export const usualTheme: string = standardPack.theme;
export const usualProverbs: readonly string[] = standardPack.proverbs.map(({ text }) => text);
