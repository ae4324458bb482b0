import { specialLetters } from '@parlour/core/language';
import { isSubmitKey, UNAIDED } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { portalText } from '../../../shell/text.ts';
import type { Turn } from './answer.ts';

const t = portalText('rooms/control');

interface GuessFormProps {
  readonly turn: Turn;
  readonly label: string;
  readonly rows: number;
  readonly language: string | null;
  readonly direction: string;
  /** Whether to offer the letters that a plain keyboard may lack. */
  readonly hasSpecialKeys?: boolean;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onLocked: () => void;
  /** The other way out, beside "Lock in". */
  readonly children: ReactNode;
}

/** It stays editable between beats, so that a phone's keyboard stays open and nothing typed is lost. */
export function GuessForm(props: GuessFormProps): ReactNode {
  const { turn, label, rows, language, direction, text, onChange, onLocked } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const mayGuess = turn.isOpen && turn.you.may.includes('guess');
  const letters = props.hasSpecialKeys && language ? specialLetters(language) : [];
  useEffect(() => {
    const end = field.current?.value.length ?? 0;
    // A field in a dialog, such as a new name, keeps the focus.
    if (!document.querySelector('dialog[open]')) field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(end, end);
  }, []);

  function write(typed: string): void {
    turn.begin();
    onChange(typed);
  }

  function insert(letter: string): void {
    const input = field.current;
    input?.setRangeText(letter, input.selectionStart, input.selectionEnd, 'end');
    if (input) write(input.value);
  }

  async function submit(): Promise<void> {
    if (mayGuess && (await turn.answer({ type: 'guess', text }))) onLocked();
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    if (!event.repeat) void submit();
  }

  return (
    <div className="control-form field">
      <label htmlFor="control-guess" className="pl-visually-hidden">
        {label}
      </label>
      <textarea
        {...UNAIDED}
        id="control-guess"
        ref={field}
        rows={rows}
        placeholder={label}
        lang={language ?? undefined}
        dir={direction}
        enterKeyHint="send"
        value={text}
        onChange={(event) => write(event.target.value)}
        onKeyDown={submitOnEnter}
      />
      <div className="control-actions">
        {props.children}
        <Button variant="primary" aria-disabled={!mayGuess} onClick={() => void submit()}>
          {t('lockIn')}
        </Button>
      </div>
      {letters.length > 0 && (
        <div className="control-letters" role="group" aria-label={t('specialLetters')}>
          {letters.map((letter) => (
            <Button
              key={letter}
              repeatable
              translate="no"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(letter)}
            >
              {letter}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
