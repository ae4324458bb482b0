import type { ReactNode } from 'react';
import { games } from '../../catalog/games.ts';
import { href } from '../../platform/address.ts';
import { ErrorPage } from '../../shell/errors.tsx';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/not-found');

function NotFound(): ReactNode {
  return (
    <ErrorPage title={t('heading')} text={t('text')}>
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
  title: t('title'),
  description: t('description'),
  Content: NotFound,
};
