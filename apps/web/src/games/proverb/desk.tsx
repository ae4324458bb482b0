import type { ProverbAction } from '@parlour/core/proverb';
import { Button, Dialog } from '@parlour/ui';
import { Lightbulb } from 'lucide-react';
import { useLayoutEffect, useReducer, useRef, type ReactNode, type RefObject } from 'react';
import { GuessField } from './guess-field.tsx';
import { askForHint } from './hint.ts';
import { Notes } from './notes.tsx';
import { store, type Draft, type ProverbTable } from './store.ts';
import { LAST_FLIP, letterOf } from './wording.ts';

interface DeskProps {
  readonly table: ProverbTable | null;
  /** Why the last request came to nothing, if it did. */
  readonly refusal: string | undefined;
  readonly attempt: (action: ProverbAction, draft?: Draft) => void;
  readonly explain: (refusal: string) => void;
  readonly board: RefObject<HTMLElement | null>;
}

/** All that lies under the board while a round is being played. */
export function Desk({ table, refusal, attempt, explain, board }: DeskProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const goOn = useRef<HTMLButtonElement>(null);
  const view = table?.view;
  const draft = table?.draft ?? { step: 'flipping', text: '' };
  const { step } = draft;

  // The focus follows only the player's own steps, never a reload or a move in another tab.
  const [stepsTaken, takeStep] = useReducer((steps: number) => steps + 1, 0);
  useLayoutEffect(() => {
    if (stepsTaken > 0) (goOn.current ?? field.current)?.focus();
  }, [stepsTaken]);

  function openField(): void {
    store.setDraft({ ...draft, step: 'guessing' });
    takeStep();
  }

  function submit(): void {
    attempt({ type: 'guess', text: draft.text }, { ...draft, step: 'wrong' });
    takeStep();
  }

  return (
    <>
      <Notes table={table} refusal={refusal} />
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
      <div className="actions proverb-offers">
        <Button
          variant={step === 'flipping' || step === 'warned' ? 'primary' : 'quiet'}
          data-early={step === 'flipping' ? '' : undefined}
          onClick={openField}
        >
          Make your guess NOW
        </Button>
        <Button
          variant="quiet"
          disabled={!table}
          onClick={() => table && askForHint(table, explain)}
        >
          <Lightbulb size={18} />
          Hint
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
