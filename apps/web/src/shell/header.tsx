import { Menu } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { href } from '../platform/address.ts';
import './header.css';
import type { Page } from './page.ts';
import { portalText } from './text.ts';

const t = portalText('shell');

const SECTIONS = [
  { id: 'daily', label: t('daily') },
  { id: 'stats', label: t('stats') },
  { id: 'create', label: t('create') },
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
    // `pagehide`, or Back would return to a page with its menu open.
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

export function Header({ section }: Pick<Page, 'section'>): ReactNode {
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
