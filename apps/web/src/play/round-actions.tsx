import type { GameTypes } from '@parlour/core';
import { Button } from '@parlour/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { GameEntry } from '../games/entry.ts';
import { LazyDialog } from '../shell/lazy-dialog.tsx';
import { useLoaded } from '../shell/use-loaded.ts';
import type { GameStore } from '../stores/game-types.ts';
import { reportNotLoaded } from '../shell/notify.ts';
import { loadChallenge } from './later.ts';
import './round-actions.css';

interface RoundActionsProps<T extends GameTypes, Draft> {
  readonly entry: GameEntry;
  readonly store: GameStore<T, Draft>;
  /** The button that deals again in free play, for a game that has none on its board. */
  readonly nextLabel?: string;
  /** More ways on for free play. */
  readonly children?: ReactNode;
}

const CHALLENGE = 'Challenge a friend';

/** The ways on from a finished round. The first takes the focus, if the round ended just now. */
export function RoundActions<T extends GameTypes, Draft>({
  entry,
  store,
  nextLabel,
  children,
}: RoundActionsProps<T, Draft>): ReactNode {
  const { table, occasion } = useStore(store);
  const row = useRef<HTMLDivElement>(null);
  const challenge = useLoaded(loadChallenge);
  const takesFocus = table?.live && (nextLabel !== undefined || occasion !== null);

  useEffect(() => {
    if (takesFocus) row.current?.querySelector<HTMLElement>('button, a')?.focus();
  }, [takesFocus]);

  if (!table) return null;
  const { round } = table;
  return (
    <div className="actions round-actions" ref={row}>
      {occasion && <occasion.Ending round={round} next={store.next} />}
      {!occasion && nextLabel && (
        <Button variant="primary" onClick={store.next}>
          {nextLabel}
        </Button>
      )}
      {!occasion && children}
      <LazyDialog
        title="Review"
        button={{ variant: 'secondary', children: 'Review' }}
        load={entry.loadRecap}
      >
        {({ recap }) => <recap.Review playthrough={round.playthrough} />}
      </LazyDialog>
      {round.origin.kind !== 'practice' &&
        (typeof challenge === 'object' ? (
          <challenge.ChallengeButton game={store.game} gameName={entry.name} round={round}>
            {CHALLENGE}
          </challenge.ChallengeButton>
        ) : (
          <Button disabled={!challenge} onClick={reportNotLoaded}>
            {CHALLENGE}
          </Button>
        ))}
    </div>
  );
}
