import { LANGUAGES } from '@parlour/games/locales';
import { builtLanguages, language } from '../platform/address.ts';
import { browserLanguages } from '../platform/languages.ts';
import { settings } from '../storage/settings.ts';
import { switchLanguage } from './language-picker.tsx';
import { showNews } from './notify.ts';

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
