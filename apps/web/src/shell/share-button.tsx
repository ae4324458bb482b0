import { after, GameDialog } from '@parlour/games/kit';
import { Button, type ButtonProps } from '@parlour/ui';
import { Check } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { copy, plainText, share, type Shareable, type ShareOutcome } from '../platform/sharing.ts';
import './field.css';
import './share-button.css';
import { portalText } from './text.ts';

const t = portalText('shell');

const CONFIRM_MS = 2500;

interface ShareButtonProps extends Omit<ButtonProps, 'onClick'>, Shareable {
  /** Goes straight to the clipboard, for a button that says "Copy". */
  readonly copyOnly?: boolean;
  /** What the button says for a moment once the clipboard has the text. */
  readonly copiedLabel?: string;
}

/** Passes on text that is ready before the tap: by share sheet, else clipboard, else by hand. */
export function ShareButton({
  text,
  url,
  copyOnly,
  copiedLabel = t('copied'),
  children,
  ...button
}: ShareButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<ShareOutcome | null>(null);
  const content = { text, url };
  const copied = outcome === 'copied';

  useEffect(() => {
    const gone = new AbortController();
    if (copied) after(CONFIRM_MS, gone.signal, () => setOutcome(null));
    return () => gone.abort();
  }, [copied]);

  return (
    <>
      <Button {...button} onClick={() => void (copyOnly ? copy : share)(content).then(setOutcome)}>
        {/* The first label keeps its space, so that the button does not shrink. */}
        <span className="share-labels" data-copied={copied || undefined}>
          <span>{children}</span>
          {copied && (
            <span aria-hidden="true">
              <Check size={18} />
              <span>{copiedLabel}</span>
            </span>
          )}
        </span>
      </Button>
      {/* The page's own announcer cannot be heard from inside a dialog. */}
      <span aria-live="polite" className="pl-visually-hidden">
        {copied ? copiedLabel : ''}
      </span>
      <GameDialog
        open={outcome === 'by-hand'}
        title={t('copyByHand')}
        onClose={() => setOutcome(null)}
      >
        <label className="field">
          <span>{t('cannotCopy')}</span>
          <textarea
            readOnly
            rows={6}
            value={plainText(content)}
            onFocus={(event) => event.target.select()}
          />
        </label>
      </GameDialog>
    </>
  );
}
