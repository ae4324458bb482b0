import type { GameTypes, Status } from '@parlour/core';
import { MotionProvider } from '@parlour/ui';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { href } from '../platform/address.ts';
import type { GameEntry } from '../games/entry.ts';
import { ErrorPage } from '../shell/error-page.tsx';
import { useLoaded } from '../shell/use-loaded.ts';
import type { GameStore } from '../stores/game-types.ts';
import { settings } from '../storage/settings.ts';
import { releaseEarlyTap } from '../platform/early-tap.ts';
import './game-frame.css';
import { loadCelebration, loadChallenge } from './later.ts';
import { Toolbar, type ToolbarProps } from './toolbar.tsx';

interface GameFrameProps<T extends GameTypes, Draft> extends Omit<ToolbarProps, 'ready'> {
  readonly entry: GameEntry;
  readonly store: GameStore<T, Draft>;
  /** What the h1 holds, if not the game's name. */
  readonly title?: ReactNode;
  /** The status to show, where it lags behind the view's. */
  readonly status?: Status;
  /** Mode controls for free play, one row high. An occasion's banner takes their place. */
  readonly modes?: ReactNode;
  readonly children: ReactNode;
}

function Won(): ReactNode {
  const module = useLoaded(loadCelebration);
  return typeof module === 'object' && <module.Celebration />;
}

/** What every game screen has around its board. It opens the store and announces readiness. */
export function GameFrame<T extends GameTypes, Draft>({
  entry,
  store,
  title = entry.name,
  status,
  modes,
  children,
  loadOptions,
  ...toolbar
}: GameFrameProps<T, Draft>): ReactNode {
  const { table, occasion, failure } = useStore(store);
  const { motion } = settings.use();
  const ready = table !== null;
  const shownStatus = ready ? (status ?? table.view.status) : undefined;

  // Fetched ahead, so that it is not unpacked in the middle of an ending's animation.
  useLoaded(ready ? loadChallenge : null);
  useEffect(() => store.open(), [store]);
  useEffect(() => {
    if (ready) releaseEarlyTap();
  }, [ready]);

  if (failure) {
    return (
      <ErrorPage title="This round will not open" text={failure}>
        <a className="pl-button" data-variant="primary" href={href(`${entry.id}/`)}>
          {`Play ${entry.name}`}
        </a>
      </ErrorPage>
    );
  }

  return (
    <MotionProvider still={!ready || motion === 'reduced'}>
      <div className="game" data-game={entry.id} data-status={shownStatus}>
        <div className="game-head">
          <h1>{title}</h1>
          <div className="game-modes">
            {occasion ? table && <occasion.Banner round={table.round} next={store.next} /> : modes}
          </div>
          <Toolbar {...toolbar} loadOptions={occasion ? undefined : loadOptions} ready={ready} />
        </div>
        {children}
        {shownStatus === 'won' && table?.live && <Won />}
      </div>
    </MotionProvider>
  );
}
