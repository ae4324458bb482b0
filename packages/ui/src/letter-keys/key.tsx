import { memo, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { isPressed } from '../hooks.ts';
import { capitalOf, inReadingOrder } from '../letters.ts';
import { keyBeside, keyInRows } from './arrow-keys.ts';

export type KeyState = 'right' | 'wrong' | 'suggested' | undefined;

interface KeyProps {
  readonly letter: string;
  readonly lang: string | undefined;
  readonly state: KeyState;
  readonly name: string | undefined;
  readonly inactive: boolean;
  readonly tabStop: boolean;
  readonly isSecondClick: (click: MouseEvent) => boolean;
  readonly onFocus: (letter: string) => void;
  readonly onPress: (letter: string) => void;
}

function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const from = event.currentTarget;
  const rows = [...(from.closest('.pl-keys')?.children ?? [])].map((row) => [
    ...row.querySelectorAll('button'),
  ]);
  const pressed = inReadingOrder(event);
  const next =
    rows.length > 1 ? keyInRows(rows, from, pressed) : keyBeside(rows.flat(), from, pressed);
  if (next || (event.repeat && event.key === 'Enter')) event.preventDefault();
  next?.focus();
}

/** Takes plain values and unchanging functions only, so that a press renders one key. */
export const Key = /* @__PURE__ */ memo(function Key({
  letter,
  lang,
  state,
  name,
  inactive,
  tabStop,
  isSecondClick,
  onFocus,
  onPress,
}: KeyProps): ReactNode {
  return (
    <button
      type="button"
      className="pl-key"
      translate="no"
      data-state={state ?? 'untried'}
      aria-label={name}
      aria-disabled={inactive || undefined}
      tabIndex={tabStop ? 0 : -1}
      onFocus={(event) => !isPressed(event) && onFocus(letter)}
      onKeyDown={moveFocus}
      onClick={(event) => {
        onFocus(letter);
        if (!isSecondClick(event) && !inactive) onPress(letter);
      }}
    >
      {capitalOf(letter, lang)}
    </button>
  );
});
