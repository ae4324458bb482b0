import { useRef, type ReactNode } from 'react';
import { focusedElement } from '../kit/focus.ts';
import { useSession } from '../kit/session.tsx';
import { useGameKeys } from '../kit/keys.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { WordScreenTypes } from './types.ts';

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
export function ComposedLetters({
  onLetter,
}: {
  readonly onLetter: (letter: string) => void;
}): ReactNode {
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
      ref={field}
      className="pl-visually-hidden"
      aria-label={t('accentedLetter')}
      hidden
      inputMode="none"
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="off"
      spellCheck={false}
      onInput={takeField}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
      onKeyDown={({ key }) => (key === 'Escape' || key === 'Backspace') && close()}
      onBlur={close}
    />
  );
}
