import { Button } from '@parlour/ui';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { href } from '../../platform/address.ts';
import { roundCount } from '../lists/link.ts';
import { NameDialog } from './name.tsx';
import { SummaryButton, type RunProps } from './summary-button.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('list-run');

export function Banner(props: RunProps): ReactNode {
  const { run, round } = props;
  const { list, isForClass } = run;
  const player = useStore(run.progress, (progress) => progress.player.trim());
  const place = run.indexOf(round);
  const count = roundCount(list);
  const isNew = !player && place === 0 && round.playthrough.actions.length === 0;

  // list.css then hides the ways to the rest of the portal.
  useEffect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-pupil', isForClass);
    return () => root.removeAttribute('data-pupil');
  }, [isForClass]);

  return (
    <div className="list-banner">
      <p>
        <strong dir="auto">{list.name}</strong>
        {count > 1 && <span>{t('place', { place: place + 1, count })}</span>}
      </p>
      {isForClass && (
        <SummaryButton {...props} variant="quiet">
          {t('summary')}
        </SummaryButton>
      )}
      {isForClass && isNew && <NameDialog key={round.id} run={run} />}
    </div>
  );
}

export function NextAction(props: RunProps): ReactNode {
  const { run, round, next } = props;
  const { game } = run.list;
  if (run.indexOf(round) < roundCount(run.list) - 1) {
    return (
      <Button variant="primary" onClick={next}>
        {t('next', { game })}
      </Button>
    );
  }
  return (
    <>
      <SummaryButton {...props} variant="primary">
        {run.isForClass ? t('handIn') : t('seeSummary')}
      </SummaryButton>
      {!run.isForClass && (
        <a className="pl-button" data-variant="secondary" href={href(`${game}/`)}>
          {t('playMore')}
        </a>
      )}
    </>
  );
}
