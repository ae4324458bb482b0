import { useEffect, useEffectEvent } from 'react';

const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio]), [contenteditable]';

function isForTheGame(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  // Windows reports AltGr, which types ordinary letters on many layouts, as Ctrl with Alt.
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified && !event.getModifierState('AltGraph')) return false;
  if (event.repeat || event.isComposing || event.defaultPrevented) return false;
  if (document.querySelector('dialog[open]') || target.closest(TEXT_FIELD)) return false;
  if (target.closest('input')) return event.key !== ' ' && !event.key.startsWith('Arrow');
  return !(['Enter', ' '].includes(event.key) && target.closest('button, a, summary'));
}

/**
 * Hands a game the key presses that are meant for it: no shortcuts, held keys, composition, typing
 * in a field, keys of the focused control or keys behind a dialog. Return true for a key you used.
 */
export function useGameKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (isForTheGame(event) && onKey(event)) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

/** The digit on a key: by position as well, since AZERTY's top row types other characters. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}
