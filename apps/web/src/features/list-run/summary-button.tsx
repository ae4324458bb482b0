import { GameDialog } from '@parlour/games/kit';
import { Button, type ButtonProps } from '@parlour/ui';
import { Copy, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { MAX_NAME } from '../lists/list.ts';
import '../../shell/field.css';
import { ShareButton } from '../../shell/share-button.tsx';
import type { SourceProps } from '../rounds/round-source.ts';
import { reportAsText, reportOf } from './report.ts';
import type { Run } from './run.ts';
import { Marks, PrintedSheet } from './sheet.tsx';
import { t } from './text.ts';

export interface RunProps extends SourceProps {
  readonly run: Run;
}

function Summary({
  run,
  round,
  next,
  close,
}: RunProps & { readonly close: () => void }): ReactNode {
  const { player } = useStore(run.progress);
  const [asking, setAsking] = useState(false);
  const report = reportOf(run, round, player);

  function startAgain(): void {
    close();
    run.clear();
    next();
  }

  const actions = (
    <>
      <ShareButton copyOnly text={reportAsText(report)}>
        <Copy size={18} />
        <span>{t('copy')}</span>
      </ShareButton>
      <Button variant="primary" onClick={() => print()}>
        <Printer size={18} />
        <span>{t('print')}</span>
      </Button>
    </>
  );
  const answers = (
    <>
      <Button onClick={() => setAsking(false)}>{t('keepResults')}</Button>
      <Button variant="primary" onClick={startAgain}>
        {t('startAgain')}
      </Button>
    </>
  );

  return (
    <>
      <GameDialog
        open
        title={report.title}
        className="list-summary"
        actions={actions}
        onClose={close}
      >
        <div className="stack">
          <div>
            <p className="list-score">{report.score}</p>
            <p className="soft">{report.details}</p>
          </div>
          <label className="field">
            <span>{t('yourName')}</span>
            <input
              value={player}
              maxLength={MAX_NAME}
              autoComplete="off"
              onChange={(event) => run.progress.set({ player: event.target.value })}
            />
          </label>
          <Marks rows={report.rows} />
          <Button variant="quiet" aria-haspopup="dialog" onClick={() => setAsking(true)}>
            {t('startListAgain')}
          </Button>
        </div>
      </GameDialog>
      <GameDialog
        open={asking}
        title={t('startAgainTitle')}
        actions={answers}
        onClose={() => setAsking(false)}
      >
        {t('startAgainWarning')}
      </GameDialog>
      <PrintedSheet report={report} />
    </>
  );
}

export function SummaryButton({
  variant,
  children,
  ...props
}: RunProps & Pick<ButtonProps, 'variant' | 'children'>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && <Summary {...props} close={() => setOpen(false)} />}
    </>
  );
}
