import { Button, Dialog, type ButtonProps } from '@parlour/ui';
import { Copy, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MAX_NAME } from '../lists/list.ts';
import '../../shell/field.css';
import { ShareButton } from '../../shell/share-button.tsx';
import type { OccasionProps } from '../rounds/round-source.ts';
import { reportAsText, reportOf } from './report.ts';
import type { Run } from './run.ts';
import { Marks, PrintedSheet } from './sheet.tsx';

export interface RunProps extends OccasionProps {
  readonly run: Run;
}

function Summary({
  run,
  round,
  next,
  close,
}: RunProps & { readonly close: () => void }): ReactNode {
  const { player } = run.progress.use();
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
        <span>Copy</span>
      </ShareButton>
      <Button variant="primary" onClick={() => print()}>
        <Printer size={18} />
        <span>Print</span>
      </Button>
    </>
  );
  const answers = (
    <>
      <Button onClick={() => setAsking(false)}>Keep my results</Button>
      <Button variant="primary" onClick={startAgain}>
        Start again
      </Button>
    </>
  );

  return (
    <>
      <Dialog open title={report.title} className="list-summary" actions={actions} onClose={close}>
        <div className="stack">
          <div>
            <p className="list-score">{report.score}</p>
            <p className="soft">{report.details}</p>
          </div>
          <label className="field">
            <span>Your name</span>
            <input
              value={player}
              maxLength={MAX_NAME}
              autoComplete="off"
              onChange={(event) => run.progress.set({ player: event.target.value })}
            />
          </label>
          <Marks rows={report.rows} />
          <Button variant="quiet" aria-haspopup="dialog" onClick={() => setAsking(true)}>
            Start this list again
          </Button>
        </div>
      </Dialog>
      <Dialog open={asking} title="Start again?" actions={answers} onClose={() => setAsking(false)}>
        Your name and results will be cleared. Copy or print them first if you need them.
      </Dialog>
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
