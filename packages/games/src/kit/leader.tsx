import { pick } from '@parlour/core';
import { keyFor } from '@parlour/core/language';
import { Button, Celebration, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { catalogue } from '../locales/catalogue.ts';
import { useLeading } from './big-screen.tsx';
import { NotLoaded } from './dialogs.tsx';
import { moveFocus } from './focus.ts';
import { useLatest, useLoaded } from './hooks.ts';
import { useGameKeys } from './keys.ts';
import './leader.css';
import { randomId } from './random-id.ts';
import { useSession } from './session.tsx';
import { feedback } from './sound.ts';
import { sentences } from './text.ts';

/** A word or proverb, as a leader shows it. */
export interface LedPuzzle {
  /** The character at each place of the board. */
  readonly chars: readonly string[];
  /** The places that start hidden. */
  readonly hidden: readonly number[];
  readonly language: string | null;
}

/** A round that a leader shows to a group. It has no rules to break, and is never saved. */
export interface LedRound<Puzzle extends LedPuzzle = LedPuzzle> {
  readonly seed: string;
  readonly puzzle: Puzzle;
  /** The places that are hidden now. */
  readonly hidden: readonly number[];
  readonly ending: 'got-it' | 'shown' | null;
}

function end<Round extends LedRound>(round: Round, ending: 'got-it' | 'shown'): Round {
  return { ...round, hidden: [], ending };
}

/** Shows one more letter, wherever it is. Showing the last ends the round. */
function revealMore<Round extends LedRound>(round: Round): Round {
  const { chars, language } = round.puzzle;
  const letterAt = (place: number): string | undefined =>
    keyFor(chars[place] ?? '', language) ?? chars[place]?.toLowerCase();
  const letter = letterAt(pick(round.seed, round.hidden.length, round.hidden));
  const hidden = round.hidden.filter((place) => letterAt(place) !== letter);
  return hidden.length > 0 ? { ...round, hidden } : end(round, 'shown');
}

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

/** The keys that move a round on. A presenter's remote control sends the last two. */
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
  // The stage keeps the focus. On a button, Space and Enter would press it, whatever its key cap says.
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

/** Changes between playing and leading. Leaving the big screen goes back to the player's round. */
export function LeaderSwitch({ sayings = false }: { readonly sayings?: boolean }): ReactNode {
  const { frame, host } = useSession();
  const t = host.text(catalogue('kit/leader'));
  const leading = useLeading();
  useEffect(() => () => frame.setState({ leading: null }), [frame]);
  const options: { value: typeof leading; label: string }[] = [
    { value: null, label: t('play') },
    { value: 'reveal', label: t('lead') },
  ];
  if (sayings) options.push({ value: 'finish', label: t('finishSaying') });
  return (
    <Segmented
      className="leader-switch"
      label={t('whoPlays')}
      hideLabel
      options={options}
      value={leading}
      onChange={(value) => frame.setState({ leading: value })}
    />
  );
}
