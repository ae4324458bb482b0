import type { WordView } from '@parlour/core/word';
import { LetterKeys } from '@parlour/ui';
import '@parlour/ui/styles/letter-keys.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useGameKeys } from '../../play/use-game-keys.ts';
import { announce } from '../../shell/announcements.ts';
import { store, type Hinted } from './store.ts';
import { describeHint, progress, wrongLetters } from './wording.ts';

interface ControlsProps {
  readonly view: WordView | undefined;
  readonly hinted: Hinted;
}

/** The keys, on screen and real, under a line that answers each of them. */
export function Controls({ view, hinted }: ControlsProps): ReactNode {
  // Every move, hint and round brings a new `hinted`, which ends the refusal’s stay.
  const [refused, setRefused] = useState<{ hinted: Hinted; text: string }>();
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
    const reason = store.act({ type: 'guess', letter }, []);
    if (reason === 'already-tried' || reason === 'not-a-letter') {
      const text =
        reason === 'already-tried'
          ? `You have already tried ${letter.toUpperCase()}.`
          : 'Choose a letter from A to Z.';
      setRefused({ hinted, text });
      announce(text);
    }
    return reason === null;
  }

  // Keys such as Tab and Shift have names; those that type have just their character.
  useGameKeys(({ key }) => /^\S$/u.test(key) && guess(key));

  return (
    <div className="word-controls">
      <p className="word-line" ref={line} tabIndex={-1}>
        {view &&
          (refused?.hinted === hinted ? refused.text : describeHint(hinted) || progress(view))}
      </p>
      <LetterKeys
        right={view?.right}
        wrong={view && wrongLetters(view)}
        suggested={hinted}
        disabled={status !== 'playing'}
        onPress={guess}
      />
    </div>
  );
}
