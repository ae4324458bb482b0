import type { SpellAction, SpellView } from '@parlour/core/spell';
import { Button } from '@parlour/ui';
import { Lightbulb } from 'lucide-react';
import { useEffect, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { moveFocus, useLoaded, usePermission, useSession } from '../kit/index.ts';
import { isSubmitKey } from '../kit/keys.ts';
import { catalogue } from '../locales/catalogue.ts';
import { cover, giveWord } from './give-word.ts';
import type { SpellScreenTypes } from './types.ts';

/** Nothing may correct, complete or suggest the spelling. */
const UNAIDED = {
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'off',
  spellCheck: false,
  writingsuggestions: 'false',
} as const;

const loadKeys = (): Promise<typeof import('./special-keys.tsx')> => import('./special-keys.tsx');

/** The keys come with every language's alphabet, which a plain English word does not need. */
const isPlainEnglish = ({ language, word }: SpellView): boolean =>
  /^en\b/.test(language) && !/[^ -~]/.test(word ?? '');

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
  const keys = useLoaded(view && !isPlainEnglish(view) ? loadKeys : null);
  const turn = view?.turn ?? 0;
  const ready = view !== undefined;

  // Text that was kept is there to be added to, and browsers start the caret before it.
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

  function askForHint(): void {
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
          onClick={() => send({ type: 'answer', text })}
        >
          {t('check')}
        </Button>
      </div>
      {view && typeof keys === 'object' && <keys.SpecialKeys view={view} onPress={insert} />}
      <div className="actions">
        {mayHint && (
          <Button variant="quiet" disabled={!view || view.hint !== null} onClick={askForHint}>
            <Lightbulb size={18} />
            <span>{t('hint')}</span>
          </Button>
        )}
        <Button variant="quiet" disabled={!view} onClick={() => send({ type: 'pass' })}>
          {t('pass')}
        </Button>
      </div>
    </div>
  );
}
