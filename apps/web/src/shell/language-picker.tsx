import { LANGUAGES, type Language } from '@parlour/games/locales';
import type { MouseEvent, ReactNode } from 'react';
import { builtLanguages, href, language } from '../platform/address.ts';
import { settings } from '../storage/settings.ts';
import './language-picker.css';
import { portalText } from './text.ts';

const t = portalText('shell');

/** Remembers a language, and gives the address of this very page in it. */
export function switchLanguage(chosen: Language): string {
  settings.set({ language: chosen });
  const path = location.pathname.startsWith(href(''))
    ? location.pathname.slice(href('').length)
    : '';
  return href(path, chosen) + location.search + location.hash;
}

/** Plain links to the same page in each language, so that they work before any script has run. */
export function LanguagePicker({ path }: { readonly path: string }): ReactNode {
  if (builtLanguages.length < 2) return null;
  const choose = (chosen: Language) => (event: MouseEvent<HTMLAnchorElement>) => {
    event.currentTarget.href = switchLanguage(chosen);
  };
  return (
    <nav className="language-picker" aria-label={t('language')} translate="no">
      {builtLanguages.map((each) => (
        <a
          key={each}
          href={href(path, each)}
          lang={each}
          hrefLang={each}
          aria-current={each === language || undefined}
          onClick={choose(each)}
        >
          {LANGUAGES[each].name}
        </a>
      ))}
    </nav>
  );
}
