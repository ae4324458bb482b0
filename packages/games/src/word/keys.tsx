import { alphabetOf, keyboardRows } from '@parlour/core/language';
import type { WordView } from '@parlour/core/word';
import { LetterKeys, type LetterKeysProps } from '@parlour/ui';
import '@parlour/ui/styles/letter-keys.css';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useHost } from '../kit/host.ts';
import { bundledLanguage } from '../locales/bundled.ts';
import { useLoaded } from '../kit/hooks.ts';
import { catalogue } from '../locales/catalogue.ts';
import { wrongLetters } from './letters.ts';

const loadExtras = (): Promise<typeof import('./extras.ts')> => import('./extras.ts');

const sorted = (keys: readonly string[]): string => [...keys].sort().join('');

interface KeysProps {
  readonly view: WordView | undefined;
  readonly hinted: readonly string[];
  readonly onPress: (letter: string) => void;
}

/** The keys on screen. They are set out as on the language’s keyboard, or by choice as its alphabet. */
export function Keys({ view, hinted, onPress }: KeysProps): ReactNode {
  const { settings, text } = useHost();
  const t = text(catalogue('word'));
  const alphabetical = useStore(settings, ({ keyOrder }) => keyOrder === 'alphabet');
  const loaded = useLoaded(view ? loadExtras : null);
  const extras = typeof loaded === 'object' ? loaded : undefined;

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
        // An ending hides the keys, so there is no need to restyle them all.
        disabled={!view}
        labels={{ group: t('keys'), key: (values) => t('key', values) }}
        onPress={onPress}
      />
      {extras && <extras.ComposedLetters onLetter={onPress} />}
    </>
  );
}
