import type { WordView } from '@parlour/core/word';
import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { AfterPaint } from '../kit/hooks.ts';
import { useFocusOnStep } from '../kit/focus.ts';
import { useSession } from '../kit/session.tsx';
import { useGameKeys } from '../kit/keys.ts';
import { Keys } from './keys.tsx';
import type { WordScreenTypes } from './types.ts';
import { describeHint, describeProgress } from './wording.ts';

/** The keys, on screen and real, under a line that answers each of them. */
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
