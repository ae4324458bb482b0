import { load, type Game, type Playthrough } from '@parlour/core';
import { Button } from '@parlour/ui';
import { href } from '../../platform/address.ts';
import type { OpenOccasion } from '../occasion.ts';
import { PRACTICE } from './start.ts';

function positionInAddress(game: Game): Playthrough | undefined {
  try {
    const from = new URLSearchParams(location.hash.slice(1)).get('from');
    const loaded = load(game, JSON.parse(from ?? ''));
    return loaded.ok ? loaded.playthrough : undefined;
  } catch {
    return undefined;
  }
}

export const open: OpenOccasion = (game) => {
  const position = positionInAddress(game);
  if (!position || game.view(position.state).status !== 'playing') {
    return 'This address has no position to practise. Choose “Try again from here” in the review of a game.';
  }
  return {
    origin: PRACTICE,
    begin: () => position,
    Banner: () => (
      <>
        <p className="soft">Practice: not counted</p>
        <a className="pl-button" data-variant="quiet" href={href(`${game.id}/`)}>
          Leave
        </a>
      </>
    ),
    Ending: ({ next }) => (
      <Button variant="primary" onClick={next}>
        Try again
      </Button>
    ),
  };
};
