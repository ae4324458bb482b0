import type { WordView } from '@parlour/core/word';
import { LetterKeys } from '@parlour/ui';
import '@parlour/ui/styles/letter-keys.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useGameKeys } from '../../play/use-game-keys.ts';
import { announce } from '../../stores/announcements.ts';
import { store } from './store.ts';
import { progress, wrongLetters } from './wording.ts';

/** The keys, on screen and real, under a line that answers each of them. */
export function Controls({ view }: { readonly view: WordView | undefined }): ReactNode {
  const [refused, setRefused] = useState<{ view?: WordView; text: string }>();
  const line = useRef<HTMLParagraphElement>(null);
  const status = view?.status;
  const wasOver = useRef(false);

  // The button that dealt the new word has gone, and the focus with it. Not to a key, where one
  // Enter too many would spend a guess.
  useEffect(() => {
    const lost = document.activeElement === document.body;
    if (status === 'playing' && wasOver.current && lost)
      line.current?.focus({ preventScroll: true });
    wasOver.current = status === 'won' || status === 'lost';
  }, [status]);

  function guess(letter: string): boolean {
    const reason = store.act({ type: 'guess', letter });
    if (reason === 'already-tried' || reason === 'not-a-letter') {
      const text =
        reason === 'already-tried'
          ? `You have already tried ${letter.toUpperCase()}.`
          : 'Choose a letter from A to Z.';
      setRefused({ view, text });
      announce(text);
    }
    return reason === null;
  }

  // Keys such as Tab and Shift have names; those that type have just their character.
  useGameKeys(({ key }) => /^\S$/u.test(key) && guess(key));

  return (
    <div className="word-controls">
      <p className="word-line" ref={line} tabIndex={-1}>
        {view && (refused?.view === view ? refused.text : progress(view))}
      </p>
      <LetterKeys
        right={view?.right}
        wrong={view && wrongLetters(view)}
        disabled={status !== 'playing'}
        onPress={guess}
      />
    </div>
  );
}
