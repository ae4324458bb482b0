import { useEffect, useState, type ReactNode } from 'react';
import { watchProgress, type Progress } from '../platform/long-work.ts';
import './progress-bar.css';
import { portalText } from './text.ts';

const t = portalText('progress');

const STAGES: Record<Progress['stage'], string> = {
  reading: t('reading'),
  checking: t('checking'),
  saving: t('saving'),
  sending: t('sending'),
};

/** Shows the long work that goes on while it is mounted, and nothing if the work is quick. */
export function ProgressBar({ inRow }: { readonly inRow?: true }): ReactNode {
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => watchProgress(setProgress), []);
  if (!progress) return null;
  return (
    <label className="progress-bar" data-in-row={inRow}>
      <span>{STAGES[progress.stage]}</span>
      <progress value={progress.share} />
    </label>
  );
}
