import type { WordView } from '@parlour/core/word';
import { LetterKeys, type LetterKeysProps } from '@parlour/ui';
import '@parlour/ui/styles/letter-keys.css';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useHost } from '../kit/host.ts';
import { usualKeyboard, usualLanguage } from '../kit/packs/usual-words.en.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { wordCatalogue } from './catalogue.ts';
import { wrongLetters } from './letters.ts';

const loadExtras = (): Promise<typeof import('./extras.ts')> => import('./extras.ts');

const sorted = (keys: readonly string[]): string => [...keys].sort().join('');

interface KeysProps {
  readonly view: WordView | undefined;
  readonly hinted: readonly string[];
  readonly onPress: (letter: string) => void;
}

/** The keys on screen. They are in alphabetical order by choice, or until their layout has come. */
export function Keys({ view, hinted, onPress }: KeysProps): ReactNode {
  const { settings, text } = useHost();
  const t = text(wordCatalogue);
  const alphabetical = useStore(settings, ({ keyOrder }) => keyOrder === 'alphabet');
  const loaded = useLoaded(view ? loadExtras : null);
  const extras = typeof loaded === 'object' ? loaded : undefined;

  // Until there is a round, the keys are those that it will most likely have.
  const usualKeys = sorted(usualKeyboard.flat());
  const keys = view ? sorted(view.keys) : usualKeys;
  const language = view?.language ?? usualLanguage;
  const direction = view?.direction;
  const layout = useMemo((): LetterKeysProps => {
    const letters = Array.from(keys);
    const isUsual = language === usualLanguage && keys === usualKeys;
    const rows = isUsual ? usualKeyboard : extras?.keyboardRows(letters, language);
    // A real keyboard is laid out from the left in every script.
    if (rows && !alphabetical) return { rows, dir: 'ltr' };
    return { letters: letters.sort(new Intl.Collator(language).compare), dir: direction };
  }, [keys, usualKeys, language, direction, alphabetical, extras]);

  return (
    <>
      <LetterKeys
        {...layout}
        lang={language}
        right={view?.right}
        wrong={view && wrongLetters(view)}
        suggested={hinted}
        // An ending hides the keys, so there is no need to restyle them all.
        disabled={!view}
        labels={{ group: t('keys'), key: (values) => t('key', values) }}
        onPress={onPress}
      />
      {extras && <extras.ComposedLetters onLetter={onPress} />}
    </>
  );
}
