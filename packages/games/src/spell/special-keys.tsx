import { alphabetOf, specialLetters } from '@parlour/core/language';
import type { SpellView } from '@parlour/core/spell';
import { Button } from '@parlour/ui';
import { ArrowBigUp } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';

/** The letters that a plain keyboard may lack: the language's, and a loan word's such as the é of café. */
function lettersFor({ language, word, accents }: SpellView): string[] {
  const borrowed = (accents && word?.toLowerCase().match(/\p{sc=Latin}/gu)) || [];
  const letters = new Set([...alphabetOf(language), ...specialLetters(language), ...borrowed]);
  return [...letters].filter((letter) => letter > 'z').sort(new Intl.Collator(language).compare);
}

/** The field keeps the focus, and so a phone keeps its keyboard open. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

interface SpecialKeysProps {
  readonly view: SpellView;
  readonly onPress: (letter: string) => void;
}

export function SpecialKeys({ view, onPress }: SpecialKeysProps): ReactNode {
  const t = useText(catalogue('spell'));
  const [shift, setShift] = useState(false);
  const letters = lettersFor(view);
  if (letters.length === 0) return null;

  function press(letter: string): void {
    setShift(false);
    onPress(letter);
  }

  return (
    <div className="spell-keys" role="group" aria-label={t('specialLetters')} dir={view.direction}>
      {view.capitals && (
        <Button
          repeatable
          aria-label={t('capital')}
          aria-pressed={shift}
          variant={shift ? 'primary' : 'secondary'}
          onMouseDown={keepFocus}
          onClick={() => setShift(!shift)}
        >
          <ArrowBigUp size={20} />
        </Button>
      )}
      {letters.map((lower) => {
        const letter = shift && lower !== 'ß' ? lower.toLocaleUpperCase(view.language) : lower;
        return (
          <Button
            key={lower}
            repeatable
            lang={view.language}
            translate="no"
            onMouseDown={keepFocus}
            onClick={() => press(letter)}
          >
            {letter}
          </Button>
        );
      })}
    </div>
  );
}
