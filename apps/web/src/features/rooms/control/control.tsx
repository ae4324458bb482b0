import type { BeatView, BeatYou, RoomView } from '@parlour/core/room';
import { feedback, sentences } from '@parlour/games/kit';
import { Button, Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import { Pause, Tv } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode, type RefObject } from 'react';
import { create } from 'zustand';
import '../../../shell/field.css';
import { announce } from '../../../shell/notices.tsx';
import { portalText } from '../../../shell/text.ts';
import { describeBoard, describeGuess, pointsSentence } from '../beat-wording.ts';
import { RoomBar } from '../scene.tsx';
import { hostWith } from '../sounds.ts';
import { StepButton } from '../steering.tsx';
import { useRoom, useView } from '../visit.ts';
import { gameName, roundName } from '../wording.ts';
import { useTurn, type Turn } from './answer.ts';
import { BoxControl } from './box.tsx';
import './control.css';
import { ProverbControl, SpellControl, WordControl } from './puzzles.tsx';
import { SimonControl } from './simon.tsx';
import { describeRow, isWatching, standingOf } from './waiting.tsx';

const t = portalText('rooms/control');

/** Changes whenever the choice below does, which is kept with the room. */
const useChoices = create(() => 0);

/** Whether this device stands in for the big screen. A host who plays has given theirs up. */
export function useShowsBoard(): [boolean, (showsBoard: boolean) => void] {
  const { visit } = useRoom();
  const { isHost } = useView();
  const chosen = useChoices(() => visit.saved().showsBoard);
  function choose(showsBoard: boolean): void {
    visit.save({ showsBoard });
    useChoices.setState((count) => count + 1);
  }
  return [chosen ?? isHost, choose];
}

export function BoardSwitch(): ReactNode {
  const [showsBoard, choose] = useShowsBoard();
  return <Switch label={t('showBoardHere')} checked={showsBoard} onChange={choose} />;
}

/** The board as this player sees it, with whatever a helping hand adds. */
function describeOwnBoard({ board }: BeatView, { hint, dice, open }: BeatYou): string {
  switch (board.game) {
    case 'proverb':
      return describeBoard({
        ...board,
        cells: hint?.cells ?? board.cells,
        meaning: hint?.meaning ?? board.meaning,
      });
    case 'word':
      return describeBoard({ ...board, letters: hint?.letters ?? board.letters });
    case 'shut-the-box':
      return sentences(
        describeBoard({ ...board, dice: dice ?? board.dice }),
        t('openCards', { cards: t.list(open ?? []) }),
      );
    default:
      return describeBoard(board);
  }
}

/** All that has just appeared on either screen, for a screen reader. */
function describeTurn(view: RoomView, turn: Turn): string {
  const { beat, you } = turn;
  const { title, detail } = standingOf(turn);
  if (view.paused) return t('paused');
  if (beat.step === 'intro')
    return sentences(`${roundName(view)}: ${gameName(view.game)}.`, pointsSentence(view.game));
  if (beat.step === 'watch') return describeOwnBoard(beat, you);
  if (beat.step === 'answer' && isWatching(turn))
    return sentences(title, t('onlyWatch'), describeOwnBoard(beat, you));
  if (beat.step === 'answer')
    return you.answer
      ? sentences(`${title}.`, detail)
      : sentences(
          describeOwnBoard(beat, you),
          you.barred && t('whyBarred'),
          turn.isOpen && t('yourTurn'),
        );
  const others = beat.rows.filter(({ id, mark }) => id !== you.id && mark);
  const spelt = beat.board.game === 'spell' && beat.board.spelt.at(-1);
  return sentences(
    title,
    spelt && t('wordWas', { word: spelt.word, letters: Array.from(spelt.word).join(', ') }),
    detail,
    ...others.map((row) => `${row.name}: ${describeRow(row, beat)}.`),
    ...beat.guesses.map((guess) => `${describeGuess(guess)}.`),
  );
}

const SOUNDS = {
  good: 'right',
  close: 'right',
  bad: 'wrong',
  locked: 'flip',
  plain: 'flip',
} as const;

/** Says, sounds and focuses each step of a beat as it comes. */
function useStepEffects(turn: Turn, showsBoard: boolean): RefObject<HTMLDivElement | null> {
  const view = useView();
  const element = useRef<HTMLDivElement>(null);
  const { beat, you } = turn;
  const onStep = useEffectEvent((_step: string) => {
    announce(describeTurn(view, turn));
    if ((beat.step === 'outcome' && !isWatching(turn)) || you.answer)
      feedback(hostWith(showsBoard), SOUNDS[standingOf(turn).kind]);
  });
  const step = [beat.number, beat.step, view.paused, you.answer !== null].join();
  useEffect(() => onStep(step), [step]);
  // The control that had the focus goes with each answer. A button must not take it, because a
  // late key press would then answer the next beat.
  useEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });
  return element;
}

function Intro(): ReactNode {
  const view = useView();
  return (
    <div className="control-intro">
      <p className="room-kicker">{t('getReady')}</p>
      <h1>{gameName(view.game)}</h1>
      <p>{pointsSentence(view.game)}</p>
      {view.you?.hand && <p className="soft">{t('youHaveHand')}</p>}
    </div>
  );
}

function GameControl({
  turn,
  showsBoard,
}: {
  readonly turn: Turn;
  readonly showsBoard: boolean;
}): ReactNode {
  const { board } = turn.beat;
  const props = { turn, showsBoard };
  switch (board.game) {
    case 'proverb':
      return <ProverbControl {...props} board={board} />;
    case 'word':
      return <WordControl {...props} board={board} />;
    case 'shut-the-box':
      return <BoxControl {...props} board={board} />;
    case 'simon':
      return <SimonControl {...props} board={board} />;
    case 'spell':
      return <SpellControl {...props} board={board} />;
  }
}

/** A player's device during a round on one board: one thing to do, or what came of it. */
export function Control({
  beat,
  you,
}: {
  readonly beat: BeatView;
  readonly you: BeatYou;
}): ReactNode {
  const { send } = useRoom().visit.connection;
  const { paused, deadline, game } = useView();
  const turn = useTurn(beat, you);
  const [showsBoard, setShowsBoard] = useShowsBoard();
  const element = useStepEffects(turn, showsBoard);
  const { idle } = you;
  useEffect(() => {
    const gone = new AbortController();
    function sayHere(): void {
      gone.abort();
      void send({ type: 'here' });
    }
    // Not as a finger lands: the line that asks would go, and the board move under the finger.
    if (idle) for (const type of ['click', 'keydown']) addEventListener(type, sayHere, gone);
    return () => gone.abort();
  }, [idle, send]);

  return (
    <div className="control" ref={element} tabIndex={-1} data-game={game} data-step={beat.step}>
      <RoomBar isInGame>
        <Button
          variant={showsBoard ? 'secondary' : 'quiet'}
          shape="icon"
          aria-label={t('showBoard')}
          title={t('showBoard')}
          aria-pressed={showsBoard}
          onClick={() => setShowsBoard(!showsBoard)}
        >
          <Tv size="1.25em" />
        </Button>
      </RoomBar>
      {idle && turn.isOpen && <p className="control-idle">{t('stillHere')}</p>}
      {paused && (
        <div className="control-intro">
          <Pause size="4em" />
          <h1>{t('paused')}</h1>
        </div>
      )}
      {!paused && beat.step === 'intro' && <Intro />}
      {!paused && beat.step !== 'intro' && <GameControl turn={turn} showsBoard={showsBoard} />}
      {deadline === null && <StepButton />}
    </div>
  );
}
