import { GameDialog } from '@parlour/games/kit';
import { Button, type ButtonProps } from '@parlour/ui';
import { Check, Copy, Link, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasShareSheet } from '../../platform/sharing.ts';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { Field } from '../../shell/field.tsx';
import { PrintButton, Printed } from '../../shell/printed.tsx';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';
import { MAX_NAME } from '../lists/list.ts';
import type { SourceProps } from '../rounds/saved-store.ts';
import type { Run } from './run.ts';
import { resultAddress, summaryAsText, summaryOf, type RunSummary } from './summary.ts';

const t = portalText('list-run');

interface NameFieldProps {
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ value, onChange }: NameFieldProps): ReactNode {
  return (
    <Field
      label={t('yourName')}
      value={value}
      dir="auto"
      maxLength={MAX_NAME}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

interface SummaryProps {
  readonly summary: RunSummary;
}

function Marks({ summary: { rows, language } }: SummaryProps): ReactNode {
  return (
    <ol className="list-marks">
      {rows.map(({ text, won, outcome }, at) => (
        <li key={at} data-won={won || undefined}>
          {won ? <Check size={18} /> : <X size={18} />}
          <p>
            <strong lang={language} dir="auto" translate="no">
              {text}
            </strong>
            <span>{outcome}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

/** The summary on paper. */
function PrintedSheet({ summary }: SummaryProps): ReactNode {
  return (
    <Printed className="list-sheet">
      <h1 dir="auto">{summary.title}</h1>
      <p className="list-sheet-name">
        <span>{t('name')}</span>
        <strong dir="auto">{summary.player}</strong>
      </p>
      <p className="list-sheet-score">
        <strong>{summary.score}</strong>
        <span>{summary.details}</span>
      </p>
      <Marks summary={summary} />
    </Printed>
  );
}

export interface RunProps extends SourceProps {
  readonly run: Run;
}

function ResultLink({ run, round, name }: RunProps & { readonly name: string }): ReactNode {
  const url = resultAddress(run, round);
  if (!url) return <p className="list-note">{t('noLink')}</p>;
  const message = { text: t('linkText', { name, list: run.list.name }), url, disabled: !name };
  return (
    <div className="list-buttons">
      {hasShareSheet() && (
        <ShareButton variant="primary" {...message}>
          {t('sendLink')}
        </ShareButton>
      )}
      <ShareButton copyOnly variant={hasShareSheet() ? 'secondary' : 'primary'} {...message}>
        <Link size={18} />
        <span>{t('copyLink')}</span>
      </ShareButton>
      <p className="list-note">{name ? t('linkNote') : t('nameFirst')}</p>
    </div>
  );
}

function SummaryDialog({ close, ...props }: RunProps & { readonly close: () => void }): ReactNode {
  const { run, round, next } = props;
  const { player } = useStore(run.progress);
  const [asking, setAsking] = useState(false);
  const summary = summaryOf(run, round);
  // The first control takes the focus, and a field would raise a phone's keyboard over the link.
  const [wasNamed] = useState(summary.player !== '');
  const nameField = <NameField value={player} onChange={run.setPlayer} />;

  function startAgain(): void {
    close();
    run.clear();
    next();
  }

  function nextPupil(): void {
    close();
    run.makeWay(round);
    next();
    run.asking.setState(true);
  }

  const actions = (
    <Button aria-haspopup="dialog" onClick={run.isForClass ? nextPupil : () => setAsking(true)}>
      {run.isForClass ? t('nextPupil') : t('startAgain')}
    </Button>
  );

  return (
    <>
      <GameDialog
        open
        title={summary.title}
        className="list-summary"
        actions={actions}
        onClose={close}
      >
        <div className="stack">
          <div>
            <p className="list-score">{summary.score}</p>
            <p className="soft">{summary.details}</p>
          </div>
          {!wasNamed && nameField}
          {run.isForClass && <ResultLink {...props} name={summary.player} />}
          {wasNamed && nameField}
          <Marks summary={summary} />
          <div className="list-buttons">
            <ShareButton copyOnly text={summaryAsText(summary)}>
              <Copy size={18} />
              <span>{t('copy')}</span>
            </ShareButton>
            <PrintButton>{t('print')}</PrintButton>
          </div>
        </div>
      </GameDialog>
      {asking && (
        <ConfirmDialog
          title={t('startAgainTitle')}
          warning={t('startAgainWarning')}
          cancelLabel={t('keepResults')}
          confirmLabel={t('clear')}
          onCancel={() => setAsking(false)}
          onConfirm={startAgain}
        />
      )}
      <PrintedSheet summary={summary} />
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
      {open && <SummaryDialog {...props} close={() => setOpen(false)} />}
    </>
  );
}
