import { draw } from '@parlour/core';
import type { RoomEntry, RoomPart, RoomPlan } from '@parlour/core/room';
import type { List } from '../../lists/list.ts';
import { OFFERS, type Choices, type GameChoice } from './choices.ts';
import { isOwn, sourcesFor, type Packs, type Source } from './sources.ts';

/** Enough to draw from for many games, and well within what the server takes. */
const MAX_ENTRIES = 400;

function sample(entries: readonly RoomEntry[], seed: string): RoomEntry[] {
  const left = [...entries];
  while (left.length > MAX_ENTRIES) left.splice(draw(seed, left.length, left.length), 1);
  return left;
}

/** The plan for the host's choices. The server draws from it, so the host knows no answer. */
export function planOf(
  choices: Choices,
  packs: Packs,
  lists: readonly List[],
  seed: string,
): RoomPlan {
  const { pace, hints } = choices;
  const chosen = OFFERS.map((offer) => ({
    ...offer,
    ...(choices.games[offer.id] as GameChoice),
  })).filter(({ rounds }) => rounds > 0);
  const sources = chosen.map(({ draws, source }): Source | undefined => {
    const offered = draws ? sourcesFor(draws, packs, lists) : [];
    return offered.find(({ id }) => id === source) ?? offered[0];
  });
  const parts = chosen.map(({ id, rounds, options: chosenOptions }, n): RoomPart => {
    // This one changes the screen, and is no option of the rules.
    const { ownSums: _ownSums, ...options } = chosenOptions;
    const source = sources[n];
    if (!source) return { game: id, rounds, options };
    const { entries, language } = source;
    // A whole list for pupils to work through keeps the teacher's order.
    const inOrder = isOwn(source) && pace === 'own' && rounds >= entries.length;
    return {
      game: id,
      rounds,
      options: { ...options, ...(language && { language }) },
      entries: sample(entries, seed),
      inOrder,
    };
  });
  return {
    pace,
    hints,
    title: sources.find((source) => source && isOwn(source))?.name ?? null,
    limitMs: pace === 'together' ? choices.limitMs : null,
    ownSums: chosen.some(({ options }) => options.ownSums === true),
    parts,
  };
}
