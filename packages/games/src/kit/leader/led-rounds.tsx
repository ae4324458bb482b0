import { Button, Celebration } from '@parlour/ui';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { NotLoaded } from '../dialogs.tsx';
import { feedback } from '../feedback.ts';
import { moveFocus } from '../focus.ts';
import { useSession } from '../game-screen.tsx';
import { useGameKeys } from '../keys.ts';
import { randomId } from '../random-id.ts';
import { sentences } from '../text.ts';
import { useLatest } from '../use-latest.ts';
import { useLoaded } from '../use-loaded.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { end, revealMore, type LedPuzzle, type LedRound } from './led-round.ts';
import './led-rounds.css';

/** What a game supplies to be led. */
interface LedGame<Puzzle extends LedPuzzle> {
  /** Draws a board that fills its parent. */
  readonly Board: (props: { readonly round: LedRound<Puzzle> }) => ReactNode;
  /** A line under the board: a clue, or at the end a meaning. */
  readonly Caption: (props: { readonly round: LedRound<Puzzle> }) => ReactNode;
  /** The board in words. */
  readonly describe: (round: LedRound<Puzzle>) => string;
}

interface LedRoundsProps<Puzzle extends LedPuzzle> extends LedGame<Puzzle> {
  /** A new function deals again, so keep it the same until the choice of pack changes. */
  readonly deal: (seed: string) => Promise<Puzzle>;
}

interface StageProps<Puzzle extends LedPuzzle> extends LedGame<Puzzle> {
  readonly first: LedRound<Puzzle>;
  readonly onNext: () => void;
}

/** The last two are what a presenter's remote control sends. */
const FORWARD_KEYS = [' ', 'ArrowRight', 'PageDown'];

function Stage<Puzzle extends LedPuzzle>({
  first,
  onNext,
  Board,
  Caption,
  describe,
}: StageProps<Puzzle>): ReactNode {
  const session = useSession();
  const { host, frame } = session;
  const t = host.text(catalogue('kit/leader'));
  const [round, setRound] = useState(first);
  const stage = useRef<HTMLDivElement>(null);
  const { ending } = round;
  const verdict = ending && (ending === 'got-it' ? t('wellDone') : t('theAnswer'));

  const spoken = sentences(verdict, describe(round));
  useEffect(() => {
    host.announce(spoken);
  }, [host, spoken]);
  // On no button, so that Space and Enter do what the buttons say they do.
  const focusStage = useLatest(() => moveFocus(session, stage.current));
  useEffect(() => focusStage.current(), [round, focusStage]);

  function show(next: LedRound<Puzzle>): void {
    feedback(host, next.ending === 'got-it' ? 'won' : 'flip');
    if (next.ending) session.guard();
    setRound(next);
  }

  useGameKeys(({ key }) => {
    if (key !== 'Enter' && !FORWARD_KEYS.includes(key)) return false;
    if (!ending) show(key === 'Enter' ? end(round, 'got-it') : revealMore(round));
    else if (!frame.getState().guarded) onNext();
    return true;
  });

  const keyCap = (name: string): ReactNode => <kbd aria-hidden="true">{name}</kbd>;
  return (
    <div className="led" ref={stage} role="group" aria-label={t('stage')} tabIndex={-1}>
      <div className="led-board">
        <Board round={round} />
      </div>
      <div className="led-caption">
        {verdict && <h2>{verdict}</h2>}
        <Caption round={round} />
      </div>
      {ending ? (
        <div className="actions" key="ended" data-guard>
          <Button variant="primary" aria-keyshortcuts="Space" onClick={onNext}>
            {t('next')}
            {keyCap(t('spaceKey'))}
          </Button>
        </div>
      ) : (
        <div className="actions">
          <Button aria-keyshortcuts="Space" onClick={() => show(revealMore(round))}>
            {t('revealMore')}
            {keyCap(t('spaceKey'))}
          </Button>
          <Button
            variant="primary"
            aria-keyshortcuts="Enter"
            onClick={() => show(end(round, 'got-it'))}
          >
            {t('gotIt')}
            {keyCap(t('enterKey'))}
          </Button>
          <Button variant="quiet" onClick={() => show(end(round, 'shown'))}>
            {t('showAnswer')}
          </Button>
        </div>
      )}
      {ending === 'got-it' && <Celebration contained />}
    </div>
  );
}

/** Rounds that a leader shows and the group calls out. They never reach the round store. */
export function LedRounds<Puzzle extends LedPuzzle>({
  deal,
  ...game
}: LedRoundsProps<Puzzle>): ReactNode {
  const [seed, setSeed] = useState(randomId);
  const first = useLoaded(
    useCallback(async (): Promise<LedRound<Puzzle>> => {
      const puzzle = await deal(seed);
      return { seed, puzzle, hidden: puzzle.hidden, ending: null };
    }, [deal, seed]),
  );
  if (typeof first !== 'object') return <div className="led">{first && <NotLoaded />}</div>;
  return <Stage first={first} onNext={() => setSeed(randomId())} {...game} />;
}
