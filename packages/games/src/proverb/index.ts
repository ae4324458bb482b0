export { proverbDefinition } from './definition.ts';
export { loadProverbPacks } from './packs.ts';
export { ProverbGame } from './proverb-game.tsx';
export type { ProverbDraft, ProverbScreenTypes } from './definition.ts';
