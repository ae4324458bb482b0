import { useEffect, type KeyboardEvent as ReactKeyboardEvent } from 'react';
import { useSession } from './session.tsx';
import { useLatest } from './hooks.ts';

const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio]), [contenteditable]';

/** The element that a key was pressed on, even inside a shadow root. */
export function targetOf(event: KeyboardEvent): Element {
  return event.composedPath()[0] as Element;
}

/** Attributes for a field in which nothing may correct, complete or suggest the answer. */
export const UNAIDED = {
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'off',
  spellCheck: false,
  writingsuggestions: 'false',
} as const;

/** Safari ends a composition before it reports the Enter that did so; only this code tells. */
const COMPOSING = 229;

/** Whether a key in a text field is Enter, other than the one that confirms composed text. */
export function isSubmitKey({ key, keyCode, nativeEvent }: ReactKeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing && keyCode !== COMPOSING;
}

/** A Mac types accents and letters such as ł with Option, which most browsers report as Alt. */
function isOptionLetter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && /^(Dead|(?![a-zA-Z])\p{sc=Latn})$/u.test(key);
}

function isForTheGame(event: KeyboardEvent, scope: ParentNode): boolean {
  const target = targetOf(event);
  // Windows reports AltGr, which types ordinary letters on many layouts, as Ctrl with Alt.
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified && !event.getModifierState('AltGraph') && !isOptionLetter(event)) return false;
  if (event.repeat || event.isComposing || event.defaultPrevented) return false;
  if (scope.querySelector('dialog[open]') || target.closest(TEXT_FIELD)) return false;
  if (target.closest('input')) return event.key !== ' ' && !event.key.startsWith('Arrow');
  return !(['Enter', ' '].includes(event.key) && target.closest('button, a, summary'));
}

/**
 * Hands a game the key presses that are meant for it: no shortcuts, held keys, composition, typing
 * in a field, keys of the focused control or keys behind a dialog. Unless the game has the page to
 * itself, it must have the focus. Return true for a key that you used.
 */
export function useGameKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const session = useSession();
  const latest = useLatest(onKey);
  useEffect(() => {
    // On the document, so that React's own handlers, such as a keyboard's arrow keys, come first.
    const listener = (event: KeyboardEvent): void => {
      const { element, host } = session;
      const inside = element !== null && event.composedPath().includes(element);
      // A search of the document does not reach into a shadow root.
      if (element?.querySelector('dialog[open]')) return;
      const scope = host.ownsPage ? document : inside && element;
      if (scope && isForTheGame(event, scope) && latest.current(event)) event.preventDefault();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, [session, latest]);
}

/** The digit on a key: by position as well, since AZERTY's top row types other characters. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}
