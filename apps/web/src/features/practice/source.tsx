import { load, type Game, type Playthrough } from '@parlour/core';
import { Button } from '@parlour/ui';
import { href } from '../../platform/address.ts';
import { writeText } from '../../platform/storage.ts';
import { roundKey } from '../../storage/keys.ts';
import { roundRecord } from '../../storage/round.ts';
import type { OpenSource } from '../rounds/round-source.ts';
import { practiceFrom } from './start.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('practice');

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
