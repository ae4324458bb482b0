export { proverbPacks } from '@parlour/core/proverb/packs/fr';
export { wordPacks } from '@parlour/core/word/packs/fr';
