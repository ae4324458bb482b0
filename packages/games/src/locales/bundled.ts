// The packs that come with a game, so that its first deal need not wait for a download. The portal's
// build for another language writes this module again, with that language's packs.
export { standardPack as bundledProverbs } from '@parlour/core/proverb/packs/standard';
export { wordPacks as bundledWords } from '@parlour/core/word/packs';
export const bundledLanguage: string = 'en';
