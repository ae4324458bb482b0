import { alphabetOf, specialLetters } from '@parlour/core/language';
import type { SpellAction, SpellView } from '@parlour/core/spell';
import { Button } from '@parlour/ui';
import { ArrowBigUp, Lightbulb } from 'lucide-react';
import {
  useEffect,
  useMemo,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { useStore } from 'zustand';
import {
  focusedElement,
  moveFocus,
  UNAIDED,
  useHost,
  usePermission,
  useSession,
  useText,
} from '../kit/index.ts';
import { isSubmitKey } from '../kit/keys.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { SpellScreenTypes } from './definition.ts';
import { cover, giveWord } from './give-word.ts';

/** The word's letters beyond a to z, where they must be typed: a loan word's, such as the é of café. */
function borrowedBy(view: SpellView | undefined): string {
  const word = (view?.accents && view.word) || '';
  return word.toLowerCase().replace(/[a-z]|\P{sc=Latin}/gu, '');
}

/** The letters that a plain keyboard may lack: the language's, and those borrowed. */
function lettersFor(language: string, borrowed: string): string[] {
  const letters = new Set([
    ...alphabetOf(language),
    ...specialLetters(language),
    ...Array.from(borrowed),
  ]);
  return [...letters].filter((letter) => letter > 'z').sort(new Intl.Collator(language).compare);
}

/** The field keeps the focus, and so a phone keeps its keyboard open. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

interface SpecialKeysProps {
  /** Until there is a round, the keys are those of the page's language, and hold their room. */
  readonly view: SpellView | undefined;
  readonly onPress: (letter: string) => void;
}

function SpecialKeys({ view, onPress }: SpecialKeysProps): ReactNode {
  const t = useText(catalogue('spell'));
  const [shift, setShift] = useState(false);
  const host = useHost();
  const language = view?.language ?? host.language;
  const borrowed = borrowedBy(view);
  const letters = useMemo(() => lettersFor(language, borrowed), [language, borrowed]);
  if (letters.length === 0) return null;

  function press(letter: string): void {
    setShift(false);
    onPress(letter);
  }

  return (
    <div className="spell-keys" role="group" aria-label={t('specialLetters')} dir={view?.direction}>
      {view?.capitals && (
        <Button
          repeatable
          aria-label={t('capital')}
          aria-pressed={shift}
          variant={shift ? 'primary' : 'secondary'}
          onMouseDown={keepFocus}
          onClick={() => setShift(!shift)}
        >
          <ArrowBigUp size={20} />
        </Button>
      )}
      {letters.map((lower) => {
        const letter = shift && lower !== 'ß' ? lower.toLocaleUpperCase(language) : lower;
        return (
          <Button
            key={lower}
            repeatable
            lang={language}
            disabled={!view}
            translate="no"
            onMouseDown={keepFocus}
            onClick={() => press(letter)}
          >
            {letter}
          </Button>
        );
      })}
    </div>
  );
}

interface AnswerFormProps {
  readonly view: SpellView | undefined;
  readonly field: RefObject<HTMLInputElement | null>;
}

export function AnswerForm({ view, field }: AnswerFormProps): ReactNode {
  const session = useSession<SpellScreenTypes>();
  const { host, store, transient } = session;
  const t = host.text(catalogue('spell'));
  const text = useStore(store, ({ round }) => round?.draft.text ?? '');
  const mayHint = usePermission('mayHint');
  const turn = view?.turn ?? 0;
  const ready = view !== undefined;

  // Browsers put the caret before restored text, but the pupil will want to add to its end.
  useEffect(() => {
    const input = field.current;
    if (ready && input?.value) input.setSelectionRange(input.value.length, input.value.length);
  }, [ready, field]);

  function write(typed: string): void {
    cover(session);
    const { notice, sent } = transient.getState();
    if (notice ?? sent) transient.set({ notice: undefined, sent: false });
    store.setDraft({ text: typed, turn });
  }

  function insert(letter: string): void {
    const input = field.current;
    if (!input) return;
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    write(input.value);
  }

  function send(action: SpellAction): void {
    if (transient.getState().sent) return;
    transient.set({ sent: true });
    moveFocus(session, field.current);
    store.dispatch(action, { text: '', turn });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (text === '' && view?.word) giveWord(session);
    else send({ type: 'answer', text });
  }

  // These buttons would only hand the focus straight back to the field.
  function stayInField(event: MouseEvent): void {
    if (focusedElement(session) === field.current) keepFocus(event);
  }

  function takeHint(): void {
    store.dispatch({ type: 'hint' });
    moveFocus(session, field.current);
  }

  return (
    <div className="spell-form">
      <div className="spell-answer">
        <input
          {...UNAIDED}
          ref={field}
          aria-label={t('yourSpelling')}
          placeholder={t('placeholder')}
          enterKeyHint="go"
          lang={view?.language}
          dir={view?.direction}
          disabled={!view}
          value={text}
          onChange={(event) => write(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <Button
          variant={text ? 'primary' : 'secondary'}
          disabled={!view}
          onMouseDown={stayInField}
          onClick={() => send({ type: 'answer', text })}
        >
          {t('check')}
        </Button>
      </div>
      <SpecialKeys view={view} onPress={insert} />
      <div className="actions">
        {mayHint && (
          <Button
            variant="quiet"
            disabled={!view || view.hint !== null}
            onMouseDown={stayInField}
            onClick={() => session.askForHint(takeHint)}
          >
            <Lightbulb size={18} />
            <span>{t('hint')}</span>
          </Button>
        )}
        <Button
          variant="quiet"
          disabled={!view}
          onMouseDown={stayInField}
          onClick={() => send({ type: 'pass' })}
        >
          {t('pass')}
        </Button>
      </div>
    </div>
  );
}
