// What every game's control is made of: a line that says what to do, and what stands in between turns.
import type { BeatAction, BeatBoard, BeatRow, BeatView, BeatYou } from '@parlour/core/room';
import { sentences } from '@parlour/games/kit';
import { Check, Hourglass, Lock, Sparkles, X } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { caseOf, portalText } from '../../../shell/text.ts';
import { describeGuess, describeMark, GOOD_MARKS, padName } from '../beat-wording.ts';
import type { BoardOf } from '../pieces.tsx';
import { Name } from '../players.tsx';
import type { Turn } from './answer.ts';

const t = portalText('rooms/control');

export interface GameControlProps<Game extends BeatBoard['game']> {
  readonly turn: Turn;
  readonly board: BoardOf<Game>;
  /** Whether this device stands in for the big screen, with its sounds. */
  readonly showsBoard: boolean;
}

export function Prompt({ children }: { readonly children: ReactNode }): ReactNode {
  return <h1 className="control-prompt">{children}</h1>;
}

/** Takes plain key presses, but for those behind a dialog. */
export function useControlKeys(onKey: (event: KeyboardEvent) => void): void {
  const listener = useEffectEvent((event: KeyboardEvent) => {
    const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isPlain && !document.querySelector('dialog[open]')) onKey(event);
  });
  useEffect(() => {
    const gone = new AbortController();
    document.addEventListener('keydown', (event) => listener(event), gone);
    return () => gone.abort();
  }, []);
}

function describeAnswer(action: BeatAction): string {
  switch (action.type) {
    case 'guess':
      return t('youGuessed', { text: action.text });
    case 'letter':
      return t('youAskedLetter', { letter: action.letter.toUpperCase() });
    case 'cell':
      return t('youAskedCell');
    case 'shut':
      return t('youShut', { cards: t.list(action.tiles) });
    case 'pads':
      return t('youPressed', { count: action.pads.length });
    case 'pass':
      return t('youPassed');
  }
}

const BAD = ['wrong', 'slip', 'missed', 'stuck'];

const ICONS = { locked: Lock, good: Check, bad: X, close: Sparkles, plain: Hourglass };

export interface Standing {
  readonly kind: keyof typeof ICONS;
  readonly title: string;
  readonly detail: string;
}

const LAST_MARKS: readonly BeatYou['mark'][] = ['has-it', 'stuck', 'shut-box'];

/** Whether a player has no more to do in this round, and has already been told why. */
export const isWatching = ({ beat, you }: Turn): boolean =>
  beat.step === 'answer' ? you.status === 'done' : !you.answer && LAST_MARKS.includes(you.mark);

/** Where a player stands when there is nothing for them to do. */
export function standingOf({ beat, you, isSending }: Turn): Standing {
  const count = t('lockedCount', { locked: beat.locked, count: beat.expected });
  if (beat.step === 'answer' && you.answer)
    return {
      kind: 'locked',
      title: t('locked'),
      detail: sentences(describeAnswer(you.answer), count),
    };
  if (isSending) return { kind: 'plain', title: t('sending'), detail: t('notLocked') };
  const mark = you.mark ?? 'passed';
  const values = { mark: caseOf(mark), game: beat.board.game };
  const sequence = beat.board.game === 'simon' && mark !== 'clean' && beat.board.sequence;
  const isClose = mark === 'nearly' || mark === 'forgiven';
  const { word, right, of } = (beat.board.game === 'spell' && beat.board.spelt.at(-1)) || {};
  return {
    kind: GOOD_MARKS.has(mark) ? 'good' : BAD.includes(mark) ? 'bad' : isClose ? 'close' : 'plain',
    title: t('verdict', values),
    detail: sentences(
      t('verdictDetail', { ...values, right: you.right ?? 0, score: you.score ?? 0 }),
      sequence && t('sequenceWas', { pads: t.list(sequence.map(padName), 'plain') }),
      you.barred && (beat.step === 'answer' ? t('whyBarred') : t('barredNext')),
      beat.step === 'outcome' &&
        word !== undefined &&
        t('speltBy', { right: right ?? 0, count: of ?? 0 }),
      Boolean(you.points) && t('pointsSoFar', { points: you.points ?? 0 }),
    ),
  };
}

/** A row in words: how the last beat went or, during one, whether the answer is in. */
export function describeRow(row: BeatRow, { step }: BeatView): string {
  const isAnswering = step === 'answer' && row.status !== 'done';
  return isAnswering ? t('rowStatus', { status: row.status }) : describeMark(row);
}

export function GuessItems({ beat }: Pick<Turn, 'beat'>): ReactNode {
  return beat.guesses.map((guess) => (
    <li key={guess.text} data-guess dir="auto">
      {describeGuess(guess)}
    </li>
  ));
}

/** The rest of what the big screen shows: everyone's part in the beat, and the wrong guesses. */
function Others({ beat, you }: Turn): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It takes the focus so that the keyboard can scroll it.
    <ul className="control-others" aria-label={t('others')} tabIndex={0}>
      <GuessItems beat={beat} />
      {beat.rows
        .filter(({ id }) => id !== you.id)
        .map((row) => (
          <li key={row.id}>
            <Name player={row} />
            <span className="soft">{describeRow(row, beat)}</span>
            {row.open && <span translate="no">{row.open.join(' ')}</span>}
          </li>
        ))}
    </ul>
  );
}

interface WaitingProps {
  readonly turn: Turn;
  readonly showsBoard: boolean;
  /** The board. */
  readonly children?: ReactNode;
}

/** Whether the answer is locked, or what it came to. */
export function Waiting({ turn, showsBoard, children }: WaitingProps): ReactNode {
  const { kind, title, detail } = standingOf(turn);
  const Icon = ICONS[kind];
  const { step, locked, expected } = turn.beat;
  // With no verdict to read, or no more to do in the round, there is only the board to look at.
  const isWhole = showsBoard || isWatching(turn) || (step !== 'answer' && kind === 'plain');
  return (
    <>
      <div
        className="control-standing"
        key={kind}
        data-kind={kind}
        data-small={isWhole || undefined}
      >
        <span>
          <Icon size="1em" strokeWidth={2.75} />
        </span>
        <h1>{title}</h1>
        <p>{detail}</p>
      </div>
      {isWatching(turn) && (
        <p className="control-watching">
          <span>{t('onlyWatch')}</span>
          <span>{step === 'answer' && t('lockedCount', { locked, count: expected })}</span>
        </p>
      )}
      {isWhole && children}
      {isWhole && <Others {...turn} />}
    </>
  );
}
