'use client';

import {
  forwardRef,
  useState,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { useSecondClick } from '../button/second-click.ts';
import { classNames } from '../class-names.ts';
import { useStableCallback } from '../hooks.ts';
import { capitalOf } from '../letters.ts';
import { Key, type KeyState } from './key.tsx';

/** The words of {@link LetterKeys}, for translation. */
export interface LetterKeysLabels {
  /** Names the whole keyboard. */
  readonly group: string;
  /** Names a right, wrong or suggested key. The default gives "A, in the word". `letter` is as drawn. */
  readonly key: (values: { letter: string; state: 'right' | 'wrong' | 'suggested' }) => string;
}

/** Props of {@link LetterKeys}: those of a `<div>`, and the state of the keys. */
export interface LetterKeysProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** The keys, in lower case, wrapped as room allows. The default is a to z. */
  readonly letters?: readonly string[] | undefined;
  /** Fixed rows of keys, as on a keyboard, in place of `letters`. Twelve to a row fit a phone. */
  readonly rows?: readonly (readonly string[])[] | undefined;
  /** The language of the letters, as a BCP 47 tag. It decides their capitals. */
  readonly lang?: string | undefined;
  /** `rtl` starts each row on the right. */
  readonly dir?: string | undefined;
  /** Letters tried and found, in lower case. They are filled in and ticked. */
  readonly right?: readonly string[];
  /** Letters tried and not found, in lower case. They sink and are marked with a cross. */
  readonly wrong?: readonly string[];
  /** Untried letters to point out with a ring, in lower case. */
  readonly suggested?: readonly string[];
  /** Takes no presses. A key that has the focus keeps it. */
  readonly disabled?: boolean;
  /** Called with an untried letter, in lower case. */
  readonly onPress?: (letter: string) => void;
  /** Replaces any of the English labels. */
  readonly labels?: Partial<LetterKeysLabels>;
}

const ALPHABET = /* @__PURE__ */ 'abcdefghijklmnopqrstuvwxyz'.split('');
const STATES = { right: 'in the word', wrong: 'not in the word', suggested: 'suggested' };
const LABELS: LetterKeysLabels = {
  group: 'Letters',
  key: ({ letter, state }) => `${letter}, ${STATES[state]}`,
};

/**
 * On-screen keys, in seven, nine or thirteen columns as room allows, or in `rows`. They are one tab
 * stop, with arrow keys between them. Listening for typed letters is left to the app.
 * `--pl-key-columns` fixes the number of columns, and `--pl-key-height` sets a key’s height.
 *
 * ```tsx
 * <LetterKeys right={['a']} wrong={['z']} onPress={guess} />
 * ```
 */
export const LetterKeys = /* @__PURE__ */ forwardRef<HTMLDivElement, LetterKeysProps>(
  function LetterKeys(
    {
      letters = ALPHABET,
      rows,
      lang,
      right = [],
      wrong = [],
      suggested = [],
      disabled = false,
      onPress,
      labels,
      className,
      ...rest
    },
    ref,
  ): ReactNode {
    const keys = rows?.flat() ?? letters;
    const [focused, setFocused] = useState('');
    const tabStop = keys.includes(focused) ? focused : keys[0];
    const columns =
      rows && ({ '--pl-key-columns': Math.max(...rows.map((row) => row.length)) } as CSSProperties);
    const isSecondClick = useSecondClick();
    const press = useStableCallback(onPress);

    function stateOf(letter: string): KeyState {
      if (right.includes(letter)) return 'right';
      if (wrong.includes(letter)) return 'wrong';
      return suggested.includes(letter) ? 'suggested' : undefined;
    }

    return (
      <div
        role="toolbar"
        aria-label={labels?.group ?? LABELS.group}
        {...rest}
        ref={ref}
        className={classNames('pl-keys', className)}
        lang={lang}
      >
        {(rows ?? [letters]).map((row, index) => (
          <div
            key={index}
            className="pl-keys-rows"
            style={columns}
            data-row={rows && ''}
            data-disabled={disabled || undefined}
          >
            {row.map((letter) => {
              const state = stateOf(letter);
              return (
                <Key
                  key={letter}
                  letter={letter}
                  lang={lang}
                  state={state}
                  name={
                    state && (labels?.key ?? LABELS.key)({ letter: capitalOf(letter, lang), state })
                  }
                  inactive={disabled || state === 'right' || state === 'wrong'}
                  tabStop={letter === tabStop}
                  isSecondClick={isSecondClick}
                  onFocus={setFocused}
                  onPress={press}
                />
              );
            })}
          </div>
        ))}
      </div>
    );
  },
);
