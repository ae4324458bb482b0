export { proverbPacks } from '@parlour/core/proverb/packs/de';
export { wordPacks } from '@parlour/core/word/packs/de';
