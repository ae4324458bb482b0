import {
  useEffect,
  useLayoutEffect,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { useText } from '../kit/host.ts';
import { isSubmitKey } from '../kit/keys.ts';
import { catalogue } from '../locales/catalogue.ts';

interface GuessFieldProps {
  readonly field: RefObject<HTMLTextAreaElement | null>;
  /** What must stay in sight while the player types. */
  readonly board: RefObject<HTMLElement | null>;
  /** The proverb's language and direction. */
  readonly lang: string | undefined;
  readonly dir: string | undefined;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onSubmit: () => void;
}

const MAX_LENGTH = 500;

export function GuessField({
  field,
  board,
  lang,
  dir,
  text,
  onChange,
  onSubmit,
}: GuessFieldProps): ReactNode {
  const t = useText(catalogue('proverb'));
  // Text that was kept is there to be added to, and browsers start the caret before it.
  useLayoutEffect(() => field.current?.setSelectionRange(MAX_LENGTH, MAX_LENGTH), [field]);

  useEffect(() => {
    // A phone's keyboard scrolls the field to the middle, which would push the board off the top.
    function keepBoardInSight(): void {
      if (!field.current?.matches(':focus') || visualViewport?.scale !== 1) return;
      board.current?.scrollIntoView();
      field.current?.scrollIntoView({ block: 'nearest' });
    }
    window.visualViewport?.addEventListener('resize', keepBoardInSight);
    return () => window.visualViewport?.removeEventListener('resize', keepBoardInSight);
  }, [field, board]);

  function submitOnEnter(event: KeyboardEvent): void {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    if (!event.repeat) onSubmit();
  }

  return (
    <textarea
      ref={field}
      className="proverb-field"
      aria-label={t('yourGuess')}
      placeholder={t('placeholder')}
      lang={lang}
      dir={dir}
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
