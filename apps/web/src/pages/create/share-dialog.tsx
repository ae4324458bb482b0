import type { WordMode } from '@parlour/core/word';
import { Button, Dialog, QrCode, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/qr-code.css';
import { Copy, Maximize, Play, Share2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { MODE_OPTIONS } from '../../games/word/modes.ts';
import { linkAddress } from '../../features/links/packing.ts';
import { packList } from '../../features/lists/link.ts';
import type { List } from '../../features/lists/list.ts';
import { hasShareSheet } from '../../platform/sharing.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import './share-dialog.css';
import { ACCENTS } from './wording.ts';

/** The largest QR code holds this many characters. */
const MAX_QR_LENGTH = 2953;
/** Past this, the squares are too fine for the back of a room. */
const FINE_QR_LENGTH = 1000;
const MAX_CHAT_LENGTH = 2000;

const MODE_LINES: Record<WordMode, string> = {
  'first-letter': 'Only the first letter is hidden, with one guess.',
  classic: 'Every letter is hidden. Four misses lose.',
  relaxed: 'Every letter is hidden. Eight misses lose.',
};

function cautions(url: string): string[] {
  const isLocal = /^(?:localhost|127\.|\[::1\])/.test(location.hostname);
  const isFine = url.length > FINE_QR_LENGTH && url.length <= MAX_QR_LENGTH;
  return [
    isLocal &&
      'This link works only on this computer. For other devices, export the list as CSV from Your lists. Then go to Parlour’s network address, open that file in Create and share it from there.',
    isFine && 'This is a fine-grained code: show it as large as you can.',
    url.length > MAX_QR_LENGTH &&
      'This list is too long for a QR code. Send the link, or split the list.',
    url.length > MAX_CHAT_LENGTH && 'Some chat apps cut a link this long. Email is safer.',
  ].filter((caution) => caution !== false);
}

function Ways({ name, url }: { readonly name: string; readonly url: string }): ReactNode {
  const [projecting, setProjecting] = useState(false);
  const modules = useMemo(
    () => (url.length <= MAX_QR_LENGTH ? encode(url, { border: 0, boostEcc: true }).data : null),
    [url],
  );
  const code = modules && <QrCode modules={modules} label={`QR code for ${name}`} />;

  return (
    <>
      <div className="share-ways">
        {code}
        <div className="share-buttons">
          {hasShareSheet() && (
            <ShareButton variant="primary" text={name} url={url}>
              <Share2 size={18} />
              <span>Send link</span>
            </ShareButton>
          )}
          <ShareButton copyOnly variant={hasShareSheet() ? 'secondary' : 'primary'} url={url}>
            <Copy size={18} />
            <span>Copy link</span>
          </ShareButton>
          {code && (
            <Button aria-haspopup="dialog" onClick={() => setProjecting(true)}>
              <Maximize size={18} />
              <span>Enlarge code</span>
            </Button>
          )}
          <a className="pl-button" data-variant="secondary" href={url}>
            <Play size={18} />
            <span>Try it</span>
          </a>
        </div>
      </div>
      {cautions(url).map((caution) => (
        <p key={caution} className="share-note">
          {caution}
        </p>
      ))}
      <Dialog
        open={projecting}
        title={name}
        className="share-projected"
        onClose={() => setProjecting(false)}
      >
        {code}
      </Dialog>
    </>
  );
}

export function ShareDialog({
  list,
  onClose,
}: {
  readonly list: List;
  readonly onClose: () => void;
}): ReactNode {
  const [mode, setMode] = useState<WordMode>('classic');
  const isWords = list.game === 'word';
  const text = useMemo(() => packList(isWords ? { ...list, mode } : list), [list, isWords, mode]);

  return (
    <Dialog open title={`Share “${list.name}”`} className="share-dialog" onClose={onClose}>
      <div className="stack" data-parlour-accent={ACCENTS[list.game]}>
        {text && isWords && (
          <div className="share-mode">
            <Segmented
              label="How it is played"
              options={MODE_OPTIONS}
              value={mode}
              onChange={setMode}
            />
            <p className="share-note">{MODE_LINES[mode]}</p>
          </div>
        )}
        {text ? (
          <Ways name={list.name} url={linkAddress(list.game, 'list', text)} />
        ) : (
          <p>
            This list is saved, but is too long for a link. Split it into shorter lists, or export
            it as CSV and send the file.
          </p>
        )}
      </div>
    </Dialog>
  );
}
