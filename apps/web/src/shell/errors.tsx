import { Button } from '@parlour/ui';
import { Component, type ReactNode } from 'react';
import { href } from '../platform/address.ts';
import { portalText } from './text.ts';

const t = portalText('shell');

interface ErrorPageProps {
  readonly title: string;
  readonly text: string;
  /** Buttons, beside the link to the home page. */
  readonly children?: ReactNode;
}

/** Stands in for a page that cannot be shown. */
export function ErrorPage({ title, text, children }: ErrorPageProps): ReactNode {
  return (
    <div className="error-page">
      <h1>{title}</h1>
      <p role="alert">{text}</p>
      <div className="actions">
        {children}
        <a className="pl-button" data-variant="secondary" href={href('')}>
          {t('allGames')}
        </a>
      </div>
    </div>
  );
}

export function ReloadButton(): ReactNode {
  return (
    <Button variant="primary" onClick={() => location.reload()}>
      {t('reload')}
    </Button>
  );
}

export function Crashed({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <ErrorPage title={t('crashTitle')} text={t('crashText')}>
      <ReloadButton />
      {children}
    </ErrorPage>
  );
}

interface ErrorBoundaryProps {
  readonly fallback: ReactNode;
  readonly children: ReactNode;
}

/** Keeps a crash to the part of the page where it happened. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
