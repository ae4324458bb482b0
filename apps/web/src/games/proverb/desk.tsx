import type { ProverbAction } from '@parlour/core/proverb';
import { Button, Dialog } from '@parlour/ui';
import { useRef, type ReactNode, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { GuessField } from './guess-field.tsx';
import { store, type Draft, type ProverbTable } from './store.ts';
import { LAST_FLIP, letterOf, wrongGuess } from './wording.ts';

interface DeskProps {
  readonly table: ProverbTable | null;
  /** Why the last move was refused, if it was. */
  readonly refusal: string | undefined;
  readonly attempt: (action: ProverbAction, draft?: Draft) => void;
  readonly board: RefObject<HTMLElement | null>;
}

const PROMPTS = {
  flipping: 'Choose a letter to flip.',
  warned: '',
  guessing: 'Capitals and punctuation do not matter.',
};

/** All that lies under the board while a round is being played. */
export function Desk({ table, refusal, attempt, board }: DeskProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const goOn = useRef<HTMLButtonElement>(null);
  const view = table?.view;
  const draft = table?.draft ?? { step: 'flipping', text: '' };
  const { step } = draft;

  // A phone raises its keyboard only for a focus given within the tap, hence `flushSync`.
  function openField(): void {
    flushSync(() => store.setDraft({ ...draft, step: 'guessing' }));
    field.current?.focus();
  }

  function submit(): void {
    flushSync(() => attempt({ type: 'guess', text: draft.text }, { ...draft, step: 'wrong' }));
    (goOn.current ?? field.current)?.focus();
  }

  const warning = refusal ?? (view && step === 'wrong' ? wrongGuess(view) : undefined);
  return (
    <>
      <div className="proverb-tally">
        <p>
          Flips left: <b>{view?.flipsLeft}</b>
        </p>
        <p>
          Guesses left: <b>{view?.guessesLeft}</b>
        </p>
      </div>
      <div className="proverb-notes">
        {view?.clue && <p>{`Clue: ${view.clue}`}</p>}
        <p className={warning ? 'proverb-warning' : 'soft'}>
          {warning ?? (view && step !== 'wrong' && PROMPTS[step])}
        </p>
      </div>
      {step === 'guessing' && (
        <GuessField
          ref={field}
          board={board}
          text={draft.text}
          onChange={(text) => store.setDraft({ ...draft, text })}
          onSubmit={submit}
        />
      )}
      {step === 'wrong' && <p className="proverb-tried">{view?.guesses.at(-1)}</p>}
      {(step === 'guessing' || step === 'wrong') && (
        <div className="actions proverb-choice">
          {step === 'wrong' ? (
            <Button ref={goOn} variant="primary" onClick={openField}>
              Continue
            </Button>
          ) : (
            <Button variant="primary" onClick={submit}>
              Submit guess
            </Button>
          )}
          <Button onClick={() => attempt({ type: 'give-up' })}>Give up</Button>
        </div>
      )}
      <div className="actions">
        <Button
          variant={step === 'flipping' || step === 'warned' ? 'primary' : 'quiet'}
          data-early={step === 'flipping' ? '' : undefined}
          onClick={openField}
        >
          Make your guess NOW
        </Button>
      </div>
      <Dialog
        open={step === 'warned'}
        title={LAST_FLIP}
        onClose={openField}
        actions={
          <Button variant="primary" onClick={openField}>
            OK
          </Button>
        }
      >
        <p className="soft">{`Your last letter was ${letterOf(view?.cells[view.flipped.at(-1) ?? 0])}.`}</p>
      </Dialog>
    </>
  );
}
