import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { useEffect, type ReactNode } from 'react';
import { useSession } from '../../kit/index.ts';
import type { FigureProps } from '../board.tsx';
import type { Flipped, ShutTheBoxScreenTypes } from '../types.ts';
import type { Wording } from '../wording.ts';
import { GiveUpButton, HintButton, TakeBackButton } from './actions.tsx';
import { catalogue } from '../../locales/catalogue.ts';
import { runEffects } from './effects.ts';
import { medalAhead } from './medal.ts';
import { Rolls } from './rolls.tsx';
import { puzzlePrompt, upcomingWords } from './wording.ts';

export { dealPuzzle } from '@parlour/core/shut-the-box/coach';
export { announceDeal } from './effects.ts';

/** What a puzzle puts into the solo game's table. */
export interface PuzzleParts {
  readonly message: string;
  readonly upcoming: string;
  readonly figure: FigureProps | undefined;
  readonly rolls: ReactNode;
  /** Takes the place of the turn's buttons while no cards can make the next roll. */
  readonly nextAction: ReactNode;
  readonly takeBack: ReactNode;
  readonly hint: ReactNode;
}

export function partsOf(
  wording: Wording,
  view: ShutTheBoxView,
  helped: boolean,
  flipped: Flipped,
): PuzzleParts {
  const t = wording.host.text(catalogue('shut-the-box/puzzle'));
  const medal = t('medalName', { medal: medalAhead(view, helped) });
  const takeBack = <TakeBackButton view={view} helped={helped} />;
  return {
    message: puzzlePrompt(wording, view, helped, flipped),
    upcoming: upcomingWords(wording, view),
    figure: view.status === 'lost' ? undefined : { name: t('medal'), value: medal },
    rolls: <Rolls view={view} ownSums={wording.ownSums} />,
    nextAction: view.stuck && (
      <>
        <GiveUpButton />
        {takeBack}
      </>
    ),
    takeBack: !view.stuck && takeBack,
    hint: <HintButton view={view} helped={helped} />,
  };
}

/** Runs a puzzle's effects. They are downloaded with it, so the definition cannot hold them. */
export function Effects(): null {
  const session = useSession<ShutTheBoxScreenTypes>();
  useEffect(() => session.store.onEvent((event) => runEffects(event, session)), [session]);
  return null;
}
