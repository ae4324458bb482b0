// These come with the game, so that its first deal need not wait. A build swaps in its own language's.
export { standardProverbs as usualProverbs } from '@parlour/core/proverb';
export const usualLanguage: string = 'en';
export const usualTheme: string = 'Old favourites';
