import { HostContext } from '@parlour/games/kit';
import '@parlour/games/styles/kit/layout.css';
import { Announcer } from '@parlour/ui';
import '@parlour/ui/styles/button.css';
import '@parlour/ui/styles/tokens.css';
import '@parlour/ui/styles/visually-hidden.css';
import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { rootHref } from '../platform/address.ts';
import { useAnnouncement } from './announcements.ts';
import './base.css';
import { ErrorBoundary } from './error-boundary.tsx';
import { Crashed } from './error-page.tsx';
import { Header } from './header.tsx';
import { portalHost } from './host.ts';
import { LanguagePicker } from './language-picker.tsx';
import { Notices } from './notices.tsx';
import type { Page } from './page.ts';
import './shell.css';
import { portalText } from './text.ts';

const t = portalText('shell');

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
      <footer className="footer">
        <span>{t('promise')}</span>
        <a href={rootHref('stories/')}>{t('developers')}</a>
        <HostContext.Provider value={portalHost}>{page.footerAction}</HostContext.Provider>
        <LanguagePicker path={path} />
      </footer>
    </div>
  );
}
