// Each game's board, as the big screen draws it.
import type { BeatBoard, BeatView } from '@parlour/core/room';
import { Button, SimonSequence, TileRack, Tray } from '@parlour/ui';
import '@parlour/ui/styles/simon-sequence.css';
import '@parlour/ui/styles/tray.css';
import { Volume2 } from 'lucide-react';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { describeGuess, describeRack, PAD_NAMES } from '../../features/rooms/beat-wording.ts';
import {
  Card,
  Dice,
  ProverbPiece,
  Wheel,
  WordPiece,
  type BoardOf,
} from '../../features/rooms/pieces.tsx';
import { Name } from '../../features/rooms/players.tsx';
import { useCues, useSpokenWord } from '../../features/rooms/sounds.ts';
import { useView } from '../../features/rooms/visit.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/host/show');

interface BoardProps<Game extends BeatBoard['game']> {
  readonly board: BoardOf<Game>;
  readonly beat: BeatView;
}

/** The pause between the last answer and the turn of the cards. */
const SUSPENSE_MS = 600;

/** The beat's board, but for a moment as its outcome begins, the board as it was. */
function useHeldBoard({ board, step }: BeatView): BeatBoard {
  const [held, setHeld] = useState(board);
  if (step !== 'outcome' && held !== board) setHeld(board);
  useEffect(() => {
    const timer = setTimeout(() => setHeld(board), SUSPENSE_MS);
    return () => clearTimeout(timer);
  }, [board]);
  return held;
}

const Caption = ({ children }: { readonly children: ReactNode }): ReactNode => (
  <p className="show-caption" dir="auto">
    {children}
  </p>
);

function Proverb({ board, beat }: BoardProps<'proverb'>): ReactNode {
  return (
    <>
      <div className="show-piece">
        <ProverbPiece board={board} ripple={beat.step === 'reveal'} />
      </div>
      <Caption>{board.meaning ?? board.clue}</Caption>
    </>
  );
}

function Word({ board }: BoardProps<'word'>): ReactNode {
  const misses = board.misses.map((letter) => letter.toLocaleUpperCase(board.language ?? 'en'));
  return (
    <>
      <Caption>{board.clue}</Caption>
      <div className="show-piece">
        <WordPiece board={board} />
      </div>
      <p className="show-misses">
        {misses.length > 0 ? t('misses', { letters: misses.join('  ') }) : ''}
      </p>
    </>
  );
}

/** Whether there are few enough players for each to have a tray on the board. */
export const hasTrays = ({ rows }: BeatView): boolean => rows.length <= 4;

function BoxTray({
  tiles,
  open,
  children,
}: {
  readonly tiles: number;
  readonly open: readonly number[];
  readonly children: ReactNode;
}): ReactNode {
  const cards = Array.from({ length: tiles }, (_, n) => (
    <Card key={n} value={n + 1} state={open.includes(n + 1) ? 'open' : 'shut'} tabIndex={-1} />
  ));
  return (
    <Tray fill oneRow cards={cards} labels={{ cards: t('cards') }}>
      {children}
    </Tray>
  );
}

function Box({ board: { tiles, dice, best }, beat }: BoardProps<'shut-the-box'>): ReactNode {
  if (best) {
    const turns = best.turns.map((turn) => turn.tiles.join('+'));
    return (
      <>
        <div className="show-piece">
          <BoxTray tiles={tiles} open={best.open}>
            <p className="show-felt">{turns.join('  ·  ')}</p>
          </BoxTray>
        </div>
        <Caption>{t('bestPlay', { score: best.score })}</Caption>
      </>
    );
  }
  return (
    <div className="show-piece show-box" data-trays={hasTrays(beat) ? beat.rows.length : undefined}>
      <div className="show-dice" key={beat.number}>
        <div>
          <Dice dice={dice} rolling />
        </div>
        <strong>{t.number(dice.reduce((sum, die) => sum + die, 0))}</strong>
      </div>
      {hasTrays(beat) &&
        beat.rows.map((row) => (
          <BoxTray key={row.id} tiles={tiles} open={row.open ?? []}>
            <p className="show-felt">
              <Name player={row} />
            </p>
          </BoxTray>
        ))}
    </div>
  );
}

function Simon({ board, beat }: BoardProps<'simon'>): ReactNode {
  const lit = useCues(beat, useView().paused, true);
  const labels = { sequence: t('sequence'), ...PAD_NAMES };
  return (
    <>
      <div className="show-piece">
        <Wheel lit={lit} />
      </div>
      <div className="show-sequence">
        {board.sequence ? (
          <SimonSequence pads={board.sequence} labels={labels} />
        ) : (
          <Caption>{t('lights', { count: board.length })}</Caption>
        )}
      </div>
    </>
  );
}

function Spelling({ board, beat: { step } }: BoardProps<'spell'>): ReactNode {
  const { paused } = useView();
  const { say, hasFailed } = useSpokenWord(board, step === 'answer' && !paused);
  if (step === 'reveal') {
    return (
      <ul className="show-piece show-spelt">
        {board.spelt.map(({ word, right, of }, n) => (
          <li key={n} style={{ '--share': right / Math.max(1, of) } as CSSProperties}>
            <strong lang={board.language} dir="auto" translate="no">
              {word}
            </strong>
            <span>{t('speltRight', { right, of })}</span>
          </li>
        ))}
      </ul>
    );
  }
  const spelt = step === 'outcome' ? board.spelt.at(-1) : undefined;
  // A word that is to be heard comes with the board, and must never be printed.
  const shown = spelt?.word ?? (board.prompt === 'look' ? board.word : null);
  const letters = Array.from(shown ?? '');
  return (
    <>
      <div className="show-piece">
        {shown ? (
          <TileRack
            fill
            letters={letters}
            lang={board.language}
            dir={board.direction}
            aria-label={describeRack(letters)}
          />
        ) : (
          <div className="show-prompt">
            <p dir="auto">
              {board.clue ?? (board.prompt === 'hear' ? t('listen') : t('fromMemory'))}
            </p>
            {board.prompt === 'hear' && (
              <Button onClick={() => say(false)}>
                <Volume2 size="1em" />
                <span>{t('sayAgain')}</span>
              </Button>
            )}
          </div>
        )}
      </div>
      <Caption>
        {spelt
          ? t('speltRight', { right: spelt.right, of: spelt.of })
          : hasFailed
            ? t('noVoice')
            : ''}
      </Caption>
    </>
  );
}

export function Board({ beat }: { readonly beat: BeatView }): ReactNode {
  const held = useHeldBoard(beat);
  const { board } = beat;
  return (
    <div className="show-board" data-board={board.game}>
      {held.game === 'proverb' && <Proverb board={held} beat={beat} />}
      {held.game === 'word' && <Word board={held} beat={beat} />}
      {board.game === 'shut-the-box' && <Box board={board} beat={beat} />}
      {board.game === 'simon' && <Simon board={board} beat={beat} />}
      {board.game === 'spell' && <Spelling board={board} beat={beat} />}
    </div>
  );
}

/** A proverb takes a line or so, and more of them than this would squeeze the board. */
const MOST_PROVERBS = 3;

/** The wrong guesses. A game that has them keeps their row, so that the board never changes size. */
export function Guesses({ beat: { board, guesses } }: { readonly beat: BeatView }): ReactNode {
  if (board.game === 'shut-the-box' || board.game === 'simon') return null;
  return (
    <ul className="show-guesses" aria-label={t('wrongGuesses')}>
      {guesses.slice(0, board.game === 'proverb' ? MOST_PROVERBS : undefined).map((guess, n) => (
        <li key={guess.text} dir="auto" style={{ '--n': n } as CSSProperties}>
          {describeGuess(guess)}
        </li>
      ))}
    </ul>
  );
}
