import type { Game, GameTypes, ProverbDeal, WordDeal, WordMode } from '@parlour/core';
import type { ListEntry } from './host-packs.ts';

/** Deals one entry of a list, with its clue. `game` is the word puzzle or the proverb puzzle. */
export function dealEntry<T extends GameTypes>(
  game: Game<T>,
  entries: readonly ListEntry[],
  index: number,
  mode?: WordMode,
  language?: string,
): T['deal'] {
  const { text, clue } = entries[index] as ListEntry;
  if (game.id !== 'word') return game.deal('', { proverbs: [text], clue, language });
  // The rest of the list goes too, since a first letter that makes another of its words also wins.
  const skip = entries.map((entry) => entry.text).filter((other) => other !== text);
  return game.deal('', { words: [{ text, clue }, ...skip], skip, mode, language });
}

/** The text in a deal. As in `dealEntry`, the game is one of the two puzzles. */
export function textOfDeal({ id }: Pick<Game, 'id'>, deal: object): string {
  return id === 'word' ? (deal as WordDeal).word : (deal as ProverbDeal).proverb;
}
