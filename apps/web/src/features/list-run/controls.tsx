import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { SummaryButton, type RunProps } from './summary-button.tsx';
import { t } from './text.ts';

export function Banner(props: RunProps): ReactNode {
  const { run, round } = props;
  const { name, entries } = run.list;
  const place = run.placeOf(round);
  return (
    <div className="list-banner">
      <p>
        <strong>{name}</strong>
        {entries.length > 1 && (
          <span>{t('place', { place: place + 1, count: entries.length })}</span>
        )}
      </p>
      {place > 0 && (
        <SummaryButton {...props} variant="quiet">
          {t('summary')}
        </SummaryButton>
      )}
    </div>
  );
}

export function NextAction(props: RunProps): ReactNode {
  const { run, round, next } = props;
  const { game, entries } = run.list;
  if (run.placeOf(round) < entries.length - 1) {
    return (
      <Button variant="primary" onClick={next}>
        {t('next', { game })}
      </Button>
    );
  }
  return (
    <>
      <SummaryButton {...props} variant="primary">
        {t('seeSummary')}
      </SummaryButton>
      <a className="pl-button" data-variant="secondary" href={href(`${game}/`)}>
        {t('playMore')}
      </a>
    </>
  );
}
