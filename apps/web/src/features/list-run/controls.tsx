import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { SummaryButton, type RunProps } from './summary-button.tsx';

export function Banner(props: RunProps): ReactNode {
  const { run, round } = props;
  const { name, entries } = run.list;
  const place = run.placeOf(round);
  return (
    <div className="list-banner">
      <p>
        <strong>{name}</strong>
        {entries.length > 1 && <span>{`${place + 1} of ${entries.length}`}</span>}
      </p>
      {place > 0 && (
        <SummaryButton {...props} variant="quiet">
          Summary
        </SummaryButton>
      )}
    </div>
  );
}

export function Ending(props: RunProps): ReactNode {
  const { run, round, next } = props;
  const { game, entries } = run.list;
  if (run.placeOf(round) < entries.length - 1) {
    return (
      <Button variant="primary" onClick={next}>
        {`Next ${game}`}
      </Button>
    );
  }
  return (
    <>
      <SummaryButton {...props} variant="primary">
        See your summary
      </SummaryButton>
      <a className="pl-button" data-variant="secondary" href={href(`${game}/`)}>
        Play more
      </a>
    </>
  );
}
