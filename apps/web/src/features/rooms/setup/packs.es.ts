export { proverbPacks } from '@parlour/core/proverb/packs/es';
export { wordPacks } from '@parlour/core/word/packs/es';
