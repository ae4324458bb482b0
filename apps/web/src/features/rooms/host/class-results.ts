import type { RoomResult, RoomView } from '@parlour/core/room';
import { SHARED_GAMES } from '../../lists/list.ts';
import type { ClassResults } from '../../reports/report.ts';

/** A room's results as class reports: one for each game of words that has been played. */
export function classResultsOf(
  name: string,
  players: RoomView['players'],
  results: readonly RoomResult[],
): ClassResults[] {
  return SHARED_GAMES.flatMap((game) => {
    const played = results
      .filter(({ save }) => save.game === game)
      .sort((a, b) => a.round - b.round);
    const [first] = played;
    if (!first) return [];
    const pupils = players.map((player) => ({
      name: player.name,
      results: played
        .filter((result) => result.player === player.id)
        .map(({ save, helped }) => ({ save, helped })),
    }));
    const { language } = first.save.deal as { language?: string };
    // The saves name the entries: the host's screen is told of none before it has been played.
    return [{ name, game, language, entries: [], pupils }];
  });
}
