import { LANGUAGES, type Language } from '@parlour/games/locales';
import type { MouseEvent, ReactNode } from 'react';
import { builtLanguages, href, language } from '../platform/address.ts';
import { browserLanguages } from '../platform/languages.ts';
import { settings } from '../storage/preferences.ts';
import { showNews } from './notices.tsx';
import { portalText } from './text.ts';

const t = portalText('shell');

/** Remembers a language, and gives the address of this very page in it. */
function switchLanguage(chosen: Language): string {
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

/** Offers the browser's own language, once, to a player who has chosen none. It never redirects. */
export function offerLanguage(): void {
  const { language: chosen, languageOffered } = settings.get();
  const [preferred] = browserLanguages().flatMap((tag) => builtLanguages.filter((l) => l === tag));
  if (chosen || languageOffered || !preferred || preferred === language) return;
  settings.set({ languageOffered: true });
  const offer: string = import.meta.env.PARLOUR_OFFERS[preferred];
  const run = (): void => location.assign(switchLanguage(preferred));
  showNews(offer, { label: LANGUAGES[preferred].name, run }, preferred);
}
