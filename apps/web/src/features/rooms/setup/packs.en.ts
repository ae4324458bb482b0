export { proverbPacks } from '@parlour/core/proverb/packs';
export { wordPacks } from '@parlour/core/word/packs';
