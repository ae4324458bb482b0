import {
  useEffect,
  useLayoutEffect,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';

interface GuessFieldProps {
  readonly ref: RefObject<HTMLTextAreaElement | null>;
  /** What must stay in sight while the player types. */
  readonly board: RefObject<HTMLElement | null>;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onSubmit: () => void;
}

const MAX_LENGTH = 500;
/** Safari ends a composition before it reports the Enter that did so; only this code tells. */
const COMPOSING = 229;

export function GuessField({ ref, board, text, onChange, onSubmit }: GuessFieldProps): ReactNode {
  // Text that was kept is there to be added to, and browsers start the caret before it.
  useLayoutEffect(() => ref.current?.setSelectionRange(MAX_LENGTH, MAX_LENGTH), [ref]);

  useEffect(() => {
    // A phone's keyboard scrolls the field to the middle, which would push the board off the top.
    function keepBoardInSight(): void {
      if (document.activeElement !== ref.current || visualViewport?.scale !== 1) return;
      board.current?.scrollIntoView();
      ref.current?.scrollIntoView({ block: 'nearest' });
    }
    window.visualViewport?.addEventListener('resize', keepBoardInSight);
    return () => window.visualViewport?.removeEventListener('resize', keepBoardInSight);
  }, [ref, board]);

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.keyCode === COMPOSING)
      return;
    event.preventDefault();
    if (!event.repeat) onSubmit();
  }

  return (
    <textarea
      ref={ref}
      className="proverb-field"
      aria-label="Your guess"
      placeholder="Type the whole proverb"
      rows={2}
      maxLength={MAX_LENGTH}
      enterKeyHint="send"
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="off"
      spellCheck={false}
      value={text}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={submitOnEnter}
    />
  );
}
