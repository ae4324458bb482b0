import { evenGroups } from '../groups.ts';
import { tidy } from '../letters.ts';
import { isIntegerIn } from '../parse.ts';
import { draw } from '../random.ts';
import { roomGame, type RoomGame } from './games.ts';
import { roomLimits } from './limits.ts';
import type { RoomEntry, RoomPace, RoomPart, RoomPlan, RoomRound } from './types.ts';

/** Entries that have not been played come first, and none comes twice before all have come. */
function drawEntries(part: RoomPart, seed: string, played: ReadonlySet<string>): RoomEntry[] {
  const { entries = [], rounds, inOrder } = part;
  if (entries.length === 0) throw new RangeError(`Rounds of "${part.game}" need entries.`);
  let left = entries.filter(({ text }) => !played.has(tidy(text)));
  return Array.from({ length: rounds }, (_, n) => {
    if (left.length === 0) left = [...entries];
    return left.splice(inOrder ? 0 : draw(seed, n, left.length), 1)[0] as RoomEntry;
  });
}

function dealPart(
  part: RoomPart,
  pace: RoomPace,
  newSeed: () => string,
  earlier: readonly RoomRound[],
  games?: readonly RoomGame[],
): RoomRound[] {
  const definition = roomGame(part.game, games);
  const { game, text, beats, entriesPerRound } = definition;
  if (pace === 'shared' && !beats)
    throw new RangeError(`Rooms cannot play "${game.id}" on one board.`);
  const dealOne = (options?: object, meaning: string | null = null): RoomRound => {
    const deal = game.deal(newSeed(), { ...part.options, ...options });
    const problem = definition.problem?.(deal, pace);
    if (problem) throw new RangeError(problem);
    return { game: game.id, deal, meaning, ...(pace === 'shared' && { seed: newSeed() }) };
  };
  if (!text) return Array.from({ length: part.rounds }, () => dealOne());

  const played = earlier
    .filter((round) => round.game === game.id)
    .flatMap(({ deal }) => text.answers(deal));
  const drawn = drawEntries(part, newSeed(), new Set(played));
  return evenGroups(drawn, entriesPerRound?.[pace] ?? 1).map((entries) =>
    dealOne(text.options(entries, part.entries as RoomEntry[], pace), entries[0].meaning),
  );
}

/**
 * Deals a plan, avoiding the entries of `earlier` rounds. A bad plan throws an error that names the
 * cause. Each round takes a seed of its own, since a revealed seed must tell nothing of the next.
 */
export function dealRounds(
  plan: RoomPlan,
  newSeed: () => string,
  earlier: readonly RoomRound[] = [],
  games?: readonly RoomGame[],
): RoomRound[] {
  const counts = plan.parts.map(({ rounds }) => rounds);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (![total, ...counts].every((count) => isIntegerIn(count, 1, roomLimits.rounds))) {
    throw new RangeError(`A room has from 1 to ${roomLimits.rounds} rounds.`);
  }
  const parts = plan.parts.map((part) => dealPart(part, plan.pace, newSeed, earlier, games));
  return Array.from({ length: Math.max(...counts) }, (_, n) =>
    parts.flatMap((rounds) => rounds.slice(n, n + 1)),
  ).flat();
}
