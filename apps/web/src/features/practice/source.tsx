import { load, save, type Game, type GameTypes, type Playthrough } from '@parlour/core';
import { randomId } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { href } from '../../platform/address.ts';
import { today } from '../../platform/clock.ts';
import { writeText } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { roundKey, type Origin } from '../../storage/keys.ts';
import { roundData, roundRecord } from '../../storage/round.ts';
import type { OpenSource } from '../rounds/saved-store.ts';

const t = portalText('practice');

/** The key is the number of moves made before practice began, which a save alone does not tell. */
const practiceFrom = ({ actions }: Pick<Playthrough, 'actions'>): Origin => ({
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

function positionInAddress(game: Game): Playthrough | undefined {
  try {
    const from = new URLSearchParams(location.hash.slice(1)).get('from');
    const loaded = load(game, JSON.parse(from ?? ''));
    return loaded.ok ? loaded.playthrough : undefined;
  } catch {
    return undefined;
  }
}

/** The stored round is resumed only if it began at this very position. */
function dropOtherPractice(game: Game, position: Playthrough): void {
  const origin = practiceFrom(position);
  const round = roundRecord(game, origin).read();
  if (!round) return;
  const opening = ({ deal, actions }: Playthrough): string =>
    JSON.stringify([deal, actions.slice(0, position.actions.length)]);
  if (round.origin.key !== origin.key || opening(round.playthrough) !== opening(position)) {
    writeText(roundKey(game.id, origin), null);
  }
}

export const openPractice: OpenSource = (game) => {
  const position = positionInAddress(game);
  if (!position || game.view(position.state).status !== 'playing') {
    return t('noPosition');
  }
  dropOtherPractice(game, position);
  return {
    origin: practiceFrom(position),
    begin: () => position,
    Banner: () => (
      <>
        <p className="soft">{t('banner')}</p>
        <a className="pl-button" data-variant="quiet" href={href(`${game.id}/`)}>
          {t('leave')}
        </a>
      </>
    ),
    NextAction: ({ next }) => (
      <Button variant="primary" onClick={next}>
        {t('tryAgain')}
      </Button>
    ),
  };
};
