import { languages } from '@parlour/core/language';
import { useMemo, type ReactNode } from 'react';
import { Choice } from '../../shell/choice.tsx';
import { useHydrated } from '../../shell/use-hydrated.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/create');

/** These have no keyboard of their own, but still choose the voice that Spell it speaks with. */
const MORE =
  'en-GB en-US es-MX fr-CA pt-BR af bg ca cy et eu fa ga gd gl hr hu id la lt lv ro sk sl sq sr sw ur vi';

interface LanguageChoiceProps {
  readonly value: string;
  readonly onChange: (language: string) => void;
}

export function LanguageChoice({ value, onChange }: LanguageChoiceProps): ReactNode {
  // A browser may name languages otherwise than the build did.
  const ready = useHydrated();
  const options = useMemo(() => {
    if (!ready) return [];
    const names = new Intl.DisplayNames(t.locale, {
      type: 'language',
      languageDisplay: 'standard',
    });
    return [...new Set([value, ...languages, ...MORE.split(' ')])]
      .map((tag) => [tag, names.of(tag) ?? tag] as const)
      .sort(([, a], [, b]) => a.localeCompare(b, t.locale));
  }, [ready, value]);
  return <Choice label={t('language')} options={options} value={value} onChange={onChange} />;
}
