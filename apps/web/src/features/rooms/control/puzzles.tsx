// The controls of the games of words.
import { keyboardRows } from '@parlour/core/language';
import { Button, LetterKeys } from '@parlour/ui';
import '@parlour/ui/styles/letter-keys.css';
import { Ear, Snail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { portalText } from '../../../shell/text.ts';
import { wordsOf } from '../beat-wording.ts';
import { ProverbPiece, WordPiece, type BoardOf } from '../pieces.tsx';
import { useSpokenWord } from '../sounds.ts';
import { useDraft, useLastCall } from './answer.ts';
import { GuessForm } from './guess-form.tsx';
import { Prompt, Waiting, type GameControlProps } from './waiting.tsx';

const t = portalText('rooms/control');

function Clue({ children }: { readonly children: string | null | undefined }): ReactNode {
  return (
    children && (
      <p className="control-clue" dir="auto">
        {children}
      </p>
    )
  );
}

/** The board in little room, to be read above a phone's keyboard. */
function Pattern({
  words,
  direction,
}: {
  readonly words: readonly (readonly (string | null)[])[];
  readonly direction: string;
}): ReactNode {
  return (
    <p className="control-pattern" dir={direction} translate="no">
      {words.map((word) => word.map((letter) => letter ?? '_').join('')).join(' ')}
    </p>
  );
}

interface PuzzleProps extends GameControlProps<'proverb' | 'word'> {
  readonly words: readonly (readonly (string | null)[])[];
  readonly clue: string | null | undefined;
  readonly piece: ReactNode;
  /** What to do instead of guessing, and the keys for it if they are not on the piece. */
  readonly askPrompt: string;
  readonly keys?: ReactNode;
}

/** Ask for more of the board, or guess. */
function Puzzle(props: PuzzleProps): ReactNode {
  const { turn, board, showsBoard, words, clue, piece, askPrompt, keys } = props;
  const { beat, you, isOpen, answer } = turn;
  const [draft, setDraft] = useDraft<string | null>(0, null);
  const [isPutAway, setPutAway] = useState(false);
  const mayGuess = you.may.includes('guess');
  const isNearly = you.mark === 'nearly' && beat.step === 'answer';
  const text = draft ?? (isNearly ? (you.tried?.at(-1) ?? '') : null);
  const mayAsk = you.may.includes('cell') || you.may.includes('letter');
  const worth = beat.worth ?? 0;

  // What is being typed stays on the screen through an outcome, for the next beat.
  const canType = beat.step === 'answer' ? you.may.length > 0 : you.mark !== 'has-it';
  if (text !== null && !isPutAway && canType) {
    const isBarred = beat.step === 'answer' && !mayGuess;
    const prompt = isNearly ? t('putRight') : t('typeGuess', { points: worth });
    return (
      <>
        <Prompt>
          {beat.step !== 'answer' ? t('keepTyping') : isBarred ? t('whyBarred') : prompt}
        </Prompt>
        <Pattern words={words} direction={board.direction} />
        <GuessForm
          turn={turn}
          label={t('yourGuess')}
          rows={board.game === 'proverb' ? 2 : 1}
          language={board.language}
          direction={board.direction}
          text={text}
          onChange={setDraft}
          onLocked={() => setDraft(null)}
        >
          <Button onClick={() => setPutAway(true)}>{t('back')}</Button>
        </GuessForm>
        <Clue>{clue}</Clue>
      </>
    );
  }

  if (!isOpen)
    return (
      <Waiting turn={turn} showsBoard={showsBoard}>
        <div className="control-piece">{piece}</div>
        <Clue>{clue}</Clue>
      </Waiting>
    );

  function startGuess(): void {
    turn.begin();
    setPutAway(false);
    setDraft(text ?? '');
  }

  return (
    <>
      <Prompt>{!mayGuess ? t('barredAsk') : mayAsk ? askPrompt : t('lastChance')}</Prompt>
      <div className="control-piece">{piece}</div>
      <Clue>{clue}</Clue>
      {keys}
      <div className="control-actions">
        <Button onClick={() => void answer({ type: 'pass' })}>{t('pass')}</Button>
        <Button variant="primary" disabled={!mayGuess} onClick={startGuess}>
          {t('guessFor', { points: worth })}
        </Button>
      </div>
    </>
  );
}

export function ProverbControl(props: GameControlProps<'proverb'>): ReactNode {
  const { you, isOpen, answer } = props.turn;
  const board: BoardOf<'proverb'> = { ...props.board, cells: you.hint?.cells ?? props.board.cells };
  const ask = (index: number): void => void answer({ type: 'cell', index });
  // With no tile to press, the board itself takes the focus, so that the keyboard can scroll it.
  const input = isOpen && you.may.includes('cell') ? { onFlip: ask } : { tabIndex: 0 };
  return (
    <Puzzle
      {...props}
      words={wordsOf(board)}
      clue={you.hint?.meaning ?? board.meaning ?? board.clue}
      askPrompt={t('askCell')}
      piece={<ProverbPiece board={board} {...input} />}
    />
  );
}

export function WordControl(props: GameControlProps<'word'>): ReactNode {
  const { board, turn } = props;
  const letters = turn.you.hint?.letters ?? board.letters;
  return (
    <Puzzle
      {...props}
      words={[letters]}
      clue={board.clue}
      askPrompt={t('askLetter')}
      piece={<WordPiece board={board} letters={letters} />}
      keys={
        <LetterKeys
          rows={keyboardRows(board.keys, board.language ?? 'en')}
          dir="ltr"
          lang={board.language ?? undefined}
          right={board.right}
          wrong={board.misses}
          disabled={!turn.you.may.includes('letter')}
          labels={{ group: t('keys'), key: (values) => t('key', values) }}
          onPress={(letter) => void turn.answer({ type: 'letter', letter })}
        />
      }
    />
  );
}

export function SpellControl({ turn, board, showsBoard }: GameControlProps<'spell'>): ReactNode {
  const { beat, you, isOpen, isSending } = turn;
  const [text, setText] = useDraft(beat.number, '');
  const { say, hasFailed } = useSpokenWord(board, showsBoard && beat.step === 'answer');
  useLastCall(turn, text.trim() ? { type: 'guess', text } : undefined);
  const last = board.spelt.at(-1);
  const written = { lang: board.language, dir: board.direction, translate: 'no' } as const;

  if (beat.step === 'watch')
    return (
      <>
        <Prompt>{t('lookClosely')}</Prompt>
        <p className="control-word" {...written}>
          {board.word}
        </p>
      </>
    );
  // A refused spelling comes back to the same field, with the keyboard still open.
  if (!isOpen && !isSending)
    return (
      <Waiting turn={turn} showsBoard={showsBoard || beat.step === 'outcome'}>
        {beat.step === 'outcome' && last && (
          <p className="control-word" {...written}>
            {last.word}
          </p>
        )}
      </Waiting>
    );
  return (
    <>
      <Prompt>{hasFailed ? t('noVoice') : t('spellIt')}</Prompt>
      {board.prompt === 'hear' && (
        <div className="control-actions">
          <Button repeatable onClick={() => say(true)}>
            <Snail size={20} />
            <span>{t('slowly')}</span>
          </Button>
          <Button repeatable onClick={() => say(false)}>
            <Ear size={20} />
            <span>{t('hear')}</span>
          </Button>
        </div>
      )}
      <Clue>{board.clue}</Clue>
      {you.hint?.letters && <Pattern words={[you.hint.letters]} direction={board.direction} />}
      <GuessForm
        turn={turn}
        label={t('yourSpelling')}
        rows={1}
        language={board.language}
        direction={board.direction}
        hasSpecialKeys={board.accents}
        text={text}
        onChange={setText}
        onLocked={() => setText('')}
      >
        <Button onClick={() => void turn.answer({ type: 'pass' })}>{t('pass')}</Button>
      </GuessForm>
    </>
  );
}
