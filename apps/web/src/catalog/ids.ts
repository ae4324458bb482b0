/** The games that have a page, in the order shown. The build, the size check and benchmarks read it. */
export const GAME_IDS = ['proverb', 'word', 'shut-the-box', 'simon', 'spell'] as const;

export type GameId = (typeof GAME_IDS)[number];
