import { page as create } from '../pages/create/page.tsx';
import { page as daily } from '../pages/daily/page.tsx';
import { page as home } from '../pages/home/page.tsx';
import { page as host } from '../pages/host/page.tsx';
import { page as join } from '../pages/join/page.tsx';
import { page as notFound } from '../pages/not-found/page.tsx';
import { page as print } from '../pages/print/page.tsx';
import { page as proverb } from '../pages/proverb/page.tsx';
import { page as report } from '../pages/report/page.tsx';
import { page as settings } from '../pages/settings/page.tsx';
import { page as shutTheBox } from '../pages/shut-the-box/page.tsx';
import { page as simon } from '../pages/simon/page.tsx';
import { page as spell } from '../pages/spell/page.tsx';
import { page as stats } from '../pages/stats/page.tsx';
import { page as word } from '../pages/word/page.tsx';
import type { Page } from '../shell/page.ts';
import type { PageName } from './page-names.ts';

/** Every page, for prerendering. In a browser, each page's script imports only its own. */
export const PAGES: Readonly<Record<PageName, Page>> = {
  home,
  proverb,
  word,
  'shut-the-box': shutTheBox,
  simon,
  spell,
  daily,
  stats,
  create,
  report,
  print,
  host,
  join,
  settings,
  'not-found': notFound,
};
