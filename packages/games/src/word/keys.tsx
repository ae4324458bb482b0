import { alphabetOf, keyboardRows } from '@parlour/core/language';
import type { WordView } from '@parlour/core/word';
import { LetterKeys, type LetterKeysProps } from '@parlour/ui';
import '@parlour/ui/styles/letter-keys.css';
import { useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { focusedElement, useFocusOnStep } from '../kit/focus.ts';
import { AfterPaint } from '../kit/hooks.ts';
import { useHost } from '../kit/host.ts';
import { UNAIDED, useGameKeys } from '../kit/keys.ts';
import { useSession } from '../kit/session.tsx';
import { bundledLanguage } from '../locales/bundled.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { WordScreenTypes } from './definition.ts';
import { wrongLetters } from './guesses.ts';
import { describeHint, describeProgress } from './wording.ts';

/** The names of the keys that begin a letter of several keystrokes. */
const OPENERS = ['Dead', 'Compose', 'Process'];

/** A letter that has been begun. */
interface Pending {
  readonly afterDeadKey: boolean;
  /** Where the focus goes back to. */
  readonly from: Element | null;
  composing: boolean;
}

/**
 * Takes letters that are typed with several keys. Browsers compose those only in a text
 * field, so an unseen one takes the focus until the letter is whole.
 */
function ComposedLetters({ onLetter }: { readonly onLetter: (letter: string) => void }): ReactNode {
  const session = useSession<WordScreenTypes>();
  const { store, host, transient } = session;
  const t = host.text(catalogue('word'));
  const field = useRef<HTMLInputElement>(null);
  const pending = useRef<Pending | null>(null);

  function close(): void {
    const from = pending.current?.from;
    pending.current = null;
    if (!field.current) return;
    if (from && field.current.matches(':focus')) {
      (from as HTMLElement).focus({ preventScroll: true });
    }
    field.current.value = '';
    field.current.hidden = true;
  }

  function take(char: string): void {
    const afterDeadKey = pending.current?.afterDeadKey;
    close();
    // Some systems lose a dead key's accent. A guess at N for Ñ would then cost a miss.
    const keys = (afterDeadKey && store.getState().round?.view.keys) || [];
    const marked = keys.filter((key) => {
      const [plain, mark] = key.normalize('NFD');
      return mark && plain === char.toLowerCase();
    });
    if (marked.length <= 1) return onLetter(marked[0] ?? char);
    transient.set({ refusal: t('whichAccent') });
    host.announce(t('whichAccent'));
  }

  function takeField(): void {
    if (pending.current?.composing) return;
    const char = Array.from(field.current?.value.normalize() ?? '').at(-1);
    if (char) take(char);
  }

  function setComposing(composing: boolean): void {
    if (pending.current) pending.current.composing = composing;
    takeField();
  }

  useGameKeys(({ key }) => {
    const playing = store.getState().round?.view.status === 'playing';
    if (!playing || !OPENERS.includes(key) || !field.current) return false;
    const from = focusedElement(session);
    pending.current = { afterDeadKey: key === 'Dead', from, composing: false };
    field.current.hidden = false;
    field.current.focus({ preventScroll: true });
    return false;
  });

  return (
    <input
      {...UNAIDED}
      ref={field}
      className="pl-visually-hidden"
      aria-label={t('accentedLetter')}
      hidden
      inputMode="none"
      onInput={takeField}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
      onKeyDown={({ key }) => (key === 'Escape' || key === 'Backspace') && close()}
      onBlur={close}
    />
  );
}

const sorted = (keys: readonly string[]): string => [...keys].sort().join('');

interface KeysProps {
  readonly view: WordView | undefined;
  readonly hinted: readonly string[];
  readonly onPress: (letter: string) => void;
}

/** The keys on screen. They are set out as on the language’s keyboard, or by choice as its alphabet. */
function Keys({ view, hinted, onPress }: KeysProps): ReactNode {
  const { settings, text } = useHost();
  const t = text(catalogue('word'));
  const alphabetical = useStore(settings, ({ keyOrder }) => keyOrder === 'alphabet');

  // Until there is a round, the keys are those that it will most likely have.
  const keys = sorted(view?.keys ?? alphabetOf(bundledLanguage));
  const language = view?.language ?? bundledLanguage;
  const direction = view?.direction;
  const layout = useMemo((): LetterKeysProps => {
    const letters = Array.from(keys);
    // A real keyboard is laid out from the left in every script.
    if (!alphabetical) return { rows: keyboardRows(letters, language), dir: 'ltr' };
    return { letters: letters.sort(new Intl.Collator(language).compare), dir: direction };
  }, [keys, language, direction, alphabetical]);

  return (
    <>
      <LetterKeys
        {...layout}
        lang={language}
        right={view?.right}
        wrong={view && wrongLetters(view)}
        suggested={hinted}
        // They stay enabled after an ending, which hides them anyway: restyling them all is slow.
        disabled={!view}
        labels={{ group: t('keys'), key: (values) => t('key', values) }}
        onPress={onPress}
      />
      {view && <ComposedLetters onLetter={onPress} />}
    </>
  );
}

/** Takes guesses from the keys on screen and from a real keyboard, and says what each one found. */
export function Controls({ view }: { readonly view: WordView | undefined }): ReactNode {
  const { store, host, transient } = useSession<WordScreenTypes>();
  const hinted = useStore(store, ({ round }) => round?.draft) ?? [];
  const roundId = useStore(store, ({ round }) => round?.id ?? null);
  const refusal = useStore(transient, (state) => state.refusal);
  const line = useRef<HTMLParagraphElement>(null);

  // The button that dealt the new word has gone. The focus does not go to a key, where one Enter
  // too many would spend a guess.
  useFocusOnStep(roundId, () => line.current);

  const guess = (letter: string): void => store.dispatch({ type: 'guess', letter }, []);

  useGameKeys(({ key }) => {
    // Keys such as Tab and Shift have names; those that type have just their character.
    if (!/^\S\p{M}*$/u.test(key) || store.getState().round?.view.status !== 'playing') return false;
    guess(key);
    // Any other character stays the browser's, such as the slash that starts a search.
    return /\p{L}/u.test(key);
  });

  return (
    <div className="word-controls">
      <p className="word-line" ref={line} tabIndex={-1}>
        <AfterPaint change={view}>
          {view && (refusal ?? (describeHint(hinted, view, host) || describeProgress(view, host)))}
        </AfterPaint>
      </p>
      <Keys view={view} hinted={hinted} onPress={guess} />
    </div>
  );
}
