import { Announcer } from '@parlour/ui';
import '@parlour/ui/styles/button.css';
import '@parlour/ui/styles/tokens.css';
import '@parlour/ui/styles/visually-hidden.css';
import { useEffect, type ReactNode } from 'react';
import { href } from '../platform/address.ts';
import { useAnnouncement } from './announcements.ts';
import './base.css';
import { ErrorBoundary } from './error-boundary.tsx';
import { Header } from './header.tsx';
import { Notices } from './notices.tsx';
import type { Page } from './page.ts';
import './shell.css';
import { Crashed } from './error-page.tsx';

function Announcements(): ReactNode {
  return <Announcer message={useAnnouncement()} />;
}

function markStarted(): void {
  const { dataset } = document.documentElement;
  dataset.start = 'done';
  delete dataset.fontWaits;
}

export function Shell({ page }: { readonly page: Page }): ReactNode {
  useEffect(markStarted, []);
  return (
    <div className="shell" data-parlour-accent={page.accent}>
      <Header section={page.section} />
      <Notices kind="warning" />
      <main id="main" tabIndex={-1}>
        <ErrorBoundary fallback={<Crashed />}>
          <page.Content />
        </ErrorBoundary>
        <Announcements />
      </main>
      <Notices kind="news" />
      <footer className="footer">
        <span>No ads, accounts or tracking.</span>
        <a href={href('stories/')}>Component stories</a>
      </footer>
    </div>
  );
}
