import { LANGUAGES, type Language } from '@parlour/games/locales';
import type { MouseEvent, ReactNode } from 'react';
import { builtLanguages, canOpen, href, language } from '../platform/address.ts';
import { browserLanguages } from '../platform/languages.ts';
import { settings } from '../storage/preferences.ts';
import { notify, showNews } from './notices.tsx';
import { portalText } from './text.ts';

const t = portalText('shell');

/** The address of this very page in a language. */
function addressIn(chosen: Language): string {
  const path = location.pathname.startsWith(href(''))
    ? location.pathname.slice(href('').length)
    : '';
  return href(path, chosen) + location.search + location.hash;
}

/** A choice that cannot take effect now is not remembered, or it would come later as a surprise. */
async function switchLanguage(chosen: Language): Promise<void> {
  const address = addressIn(chosen);
  if (!(await canOpen(address))) {
    notify(t('languageNotStored'));
    // The picker is at the foot of the page, and warnings are at its head.
    return scrollTo(0, 0);
  }
  settings.set({ language: chosen });
  location.assign(address);
}

/** Plain links to the same page in each language, so that they work before any script has run. */
export function LanguagePicker({ path }: { readonly path: string }): ReactNode {
  if (builtLanguages.length < 2) return null;
  const choose = (chosen: Language) => (event: MouseEvent<HTMLAnchorElement>) => {
    event.currentTarget.href = addressIn(chosen);
    // With one of these keys, the browser opens it in another tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void switchLanguage(chosen);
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
  const run = (): void => void switchLanguage(preferred);
  showNews(offer, { label: LANGUAGES[preferred].name, run }, preferred);
}
