import { HostContext, type GameDefinition } from '@parlour/games/kit';
import '@parlour/games/styles/kit/layout.css';
import { Announcer } from '@parlour/ui';
import '@parlour/ui/styles/button.css';
import '@parlour/ui/styles/tokens.css';
import '@parlour/ui/styles/visually-hidden.css';
import { Menu } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { href, rootHref } from '../platform/address.ts';
import type { Settings } from '../storage/preferences.ts';
import './base.css';
import { Crashed, ErrorBoundary } from './errors.tsx';
import { portalHost } from './host.ts';
import { LanguagePicker } from './language-picker.tsx';
import { Notices, useAnnouncement } from './notices.tsx';
import './shell.css';
import { portalText } from './text.ts';

const t = portalText('shell');

/** What each page.tsx exports as `page`. */
export interface Page {
  readonly title: string;
  readonly description: string;
  readonly accent?: GameDefinition['accent'];
  /** The link in the header that leads here, if one does. */
  readonly section?: 'daily' | 'stats' | 'teach' | 'settings';
  /**
   * A game is no use until it has started, so on a first visit its scripts come before the font.
   */
  readonly isGame?: boolean;
  /** A CSS selector for links that Chrome may load unseen, once their pages are on the device. */
  readonly likelyLinks?: string;
  /** One more control for the footer. */
  readonly footerAction?: ReactNode;
  /** Everything inside `<main>`, with one h1. */
  readonly Content: ComponentType;
}

/**
 * Puts the settings for looks on the page. This function is copied as text into each page's inline
 * script, so it may use nothing outside itself.
 */
export function applyAppearance({ theme, motion, textSize }: Settings): void {
  const light =
    theme === 'system' ? matchMedia('(prefers-color-scheme: light)').matches : theme === 'light';
  const { dataset } = document.documentElement;
  dataset.parlourTheme = light ? 'light' : 'night';
  dataset.parlourMotion = motion;
  dataset.textSize = textSize ?? 'normal';
  const browserBar = document.querySelector('meta[name=theme-color]');
  browserBar?.setAttribute('content', light ? '#f6f0e3' : '#161b40');
}

const SECTIONS = [
  { id: 'daily', label: t('daily') },
  { id: 'stats', label: t('stats') },
  { id: 'teach', label: t('teach') },
  { id: 'settings', label: t('settings') },
] as const;

/** An arched parlour window with a lit pane for each game. */
function Logo(): ReactNode {
  return (
    <svg viewBox="0 0 24 28" width="22" height="26" aria-hidden="true">
      <path fill="#41b853" d="M11 0v14H0v-2A12 12 0 0 1 11 0" />
      <path fill="#f40058" d="M13 0v14h11v-2A12 12 0 0 0 13 0" />
      <path fill="#efa500" d="M0 16h11v12H2a2 2 0 0 1-2-2" />
      <path fill="#43bee5" d="M24 16H13v12h9a2 2 0 0 0 2-2" />
    </svg>
  );
}

/** A `<details>`, so that it opens before the page's scripts have started. */
function HeaderMenu({ children }: { readonly children: ReactNode }): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const unmounted = new AbortController();
    const close = (event: Event): void => {
      const menu = details.current;
      if (!menu?.open) return;
      const isEscape = event instanceof KeyboardEvent && event.key === 'Escape';
      const isOutside = event.type !== 'keydown' && !event.composedPath().includes(menu);
      if (isEscape || isOutside) menu.open = false;
      if (isEscape) menu.querySelector('summary')?.focus();
    };
    // Without `pagehide`, Back would return to a page with its menu still open.
    for (const type of ['keydown', 'pointerdown', 'focusin', 'pagehide'])
      addEventListener(type, close, { signal: unmounted.signal });
    return () => unmounted.abort();
  }, []);
  return (
    <details className="header-menu" ref={details} suppressHydrationWarning>
      <summary>
        <Menu size={20} />
        {t('menu')}
      </summary>
      <div>{children}</div>
    </details>
  );
}

function Header({ section }: Pick<Page, 'section'>): ReactNode {
  // A row where there is room, and a menu where there is not. The style sheet shows one of them.
  const links = SECTIONS.map(({ id, label }) => (
    <a key={id} href={href(`${id}/`)} aria-current={id === section ? 'page' : undefined}>
      {label}
    </a>
  ));
  return (
    <header className="header">
      <a className="skip" href="#main">
        {t('skip')}
      </a>
      <a className="brand" href={href('')} aria-label={t('home')}>
        <Logo />
        <span translate="no">Parlour</span>
      </a>
      <nav aria-label="Parlour">
        <div className="header-links">{links}</div>
        <HeaderMenu>{links}</HeaderMenu>
      </nav>
    </header>
  );
}

function Announcements(): ReactNode {
  return <Announcer message={useDeferredValue(useAnnouncement())} />;
}

function markStarted(): void {
  const { dataset } = document.documentElement;
  dataset.start = 'done';
  delete dataset.fontWaits;
}

interface ShellProps {
  readonly page: Page;
  /** The page's address within its language. */
  readonly path: string;
}

export function Shell({ page, path }: ShellProps): ReactNode {
  useEffect(markStarted, []);
  return (
    <div className="shell" data-parlour-accent={page.accent}>
      <Header section={page.section} />
      <Notices kind="warning" />
      <main id="main" tabIndex={-1} data-full-width={page.isGame || undefined}>
        <ErrorBoundary fallback={<Crashed />}>
          <HostContext.Provider value={portalHost}>
            <page.Content />
          </HostContext.Provider>
        </ErrorBoundary>
        <Announcements />
      </main>
      <Notices kind="news" />
      <footer id="footer" className="footer">
        {/* Under a game on a phone there is room only for the links. */}
        {!page.isGame && <span className="footer-item">{t('promise')}</span>}
        <a className="footer-item" href={href('privacy/')}>
          {t('privacy')}
        </a>
        <a className="footer-item" href={rootHref('stories/')}>
          {t('developers')}
        </a>
        <a className="footer-item" href={rootHref('licenses.txt')}>
          {t('licences')}
        </a>
        <HostContext.Provider value={portalHost}>{page.footerAction}</HostContext.Provider>
        <LanguagePicker path={path} />
      </footer>
    </div>
  );
}
