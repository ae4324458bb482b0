import type { ReactNode } from 'react';
import { games } from '../../games/registry.ts';
import { href } from '../../platform/address.ts';
import type { Page } from '../../shell/page.ts';
import { ErrorPage } from '../../shell/error-page.tsx';

function NotFound(): ReactNode {
  return (
    <ErrorPage
      title="Page not found"
      text="There is no room in the parlour at this address. It may be mistyped or cut short, but the games are all here."
    >
      {games.map(({ id, name, accent }) => (
        <a
          key={id}
          className="pl-button"
          data-variant="primary"
          data-parlour-accent={accent}
          href={href(`${id}/`)}
        >
          {name}
        </a>
      ))}
    </ErrorPage>
  );
}

export const page: Page = {
  title: 'Page not found · Parlour',
  description: 'There is nothing at this address, but the games are one tap away.',
  Content: NotFound,
};
