import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { href } from '../platform/address.ts';

interface ErrorPageProps {
  readonly title: string;
  readonly text: string;
  /** The ways on, beside the link to the home page. */
  readonly children?: ReactNode;
}

/** Stands in for a page that cannot be shown. */
export function ErrorPage({ title, text, children }: ErrorPageProps): ReactNode {
  return (
    <div className="trouble">
      <h1>{title}</h1>
      <p role="alert">{text}</p>
      <div className="actions">
        {children}
        <a className="pl-button" data-variant="secondary" href={href('')}>
          All games
        </a>
      </div>
    </div>
  );
}

export function Crashed({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <ErrorPage title="Something went wrong" text="The fault is ours. Nothing you saved is lost.">
      <Button variant="primary" onClick={() => location.reload()}>
        Reload
      </Button>
      {children}
    </ErrorPage>
  );
}
