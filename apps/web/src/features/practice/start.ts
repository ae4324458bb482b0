import { save, type Game, type GameTypes, type Playthrough } from '@parlour/core';
import { href } from '../../platform/address.ts';
import { randomId } from '@parlour/games/kit';
import { today } from '../../platform/clock.ts';
import type { Origin } from '../../storage/keys.ts';
import { roundData, roundRecord } from '../../storage/round.ts';

/** The key is the number of moves made before practice began, which a save alone does not tell. */
export const practiceFrom = ({ actions }: Pick<Playthrough, 'actions'>): Origin => ({
  kind: 'practice',
  key: `${actions.length}`,
});

/** Goes to a game's page to play on from a position, in place of any earlier practice. */
export function startPractice<T extends GameTypes>(
  game: Game<T>,
  playthrough: Playthrough<T>,
): void {
  const origin = practiceFrom(playthrough);
  const record = roundRecord(game, origin);
  const round = {
    id: randomId(),
    origin,
    startedOn: today(),
    helped: false,
    playthrough,
  };
  record.read();
  record.write(roundData(game, { ...round, draft: undefined }));

  // The address holds the position too: for another try, and for when storage is blocked.
  const page = href(`${game.id}/?practice`);
  const from = new URLSearchParams({ from: JSON.stringify(save(game, playthrough)) });
  const address = `${page}#${from.toString()}`;
  if (location.pathname + location.search !== page) return location.assign(address);
  // A change of fragment alone loads nothing.
  history.replaceState(null, '', address);
  location.reload();
}
