import { GameDialog } from '@parlour/games/kit';
import { Button, QrCode } from '@parlour/ui';
import '@parlour/ui/styles/qr-code.css';
import { Copy, Maximize, Play, Share2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { hasShareSheet } from '../../platform/sharing.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/create');

/** The largest QR code holds this many characters. */
const MAX_QR_LENGTH = 2953;
/** Past this, the squares are too fine for the back of a room. */
const FINE_QR_LENGTH = 1000;
const MAX_CHAT_LENGTH = 2000;

function cautions(url: string): string[] {
  const isLocal = /^(?:localhost|127\.|\[::1\])/.test(location.hostname);
  const isFine = url.length > FINE_QR_LENGTH && url.length <= MAX_QR_LENGTH;
  return [
    isLocal && t('localLink'),
    isFine && t('fineCode'),
    url.length > MAX_QR_LENGTH && t('noCode'),
    url.length > MAX_CHAT_LENGTH && t('longLink'),
  ].filter((caution) => caution !== false);
}

/** A list’s link: as a QR code, to send, to copy and to try. */
export function ShareWays({
  name,
  url,
}: {
  readonly name: string;
  readonly url: string;
}): ReactNode {
  const [projecting, setProjecting] = useState(false);
  const modules = useMemo(
    () => (url.length <= MAX_QR_LENGTH ? encode(url, { border: 0, boostEcc: true }).data : null),
    [url],
  );
  const code = modules && <QrCode modules={modules} labels={{ code: t('code', { name }) }} />;

  return (
    <>
      <div className="share-ways">
        {code}
        <div className="share-buttons">
          {hasShareSheet() && (
            <ShareButton variant="primary" text={name} url={url}>
              <Share2 size={18} />
              <span>{t('sendLink')}</span>
            </ShareButton>
          )}
          <ShareButton copyOnly variant={hasShareSheet() ? 'secondary' : 'primary'} url={url}>
            <Copy size={18} />
            <span>{t('copyLink')}</span>
          </ShareButton>
          {code && (
            <Button aria-haspopup="dialog" onClick={() => setProjecting(true)}>
              <Maximize size={18} />
              <span>{t('enlarge')}</span>
            </Button>
          )}
          <a className="pl-button" data-variant="secondary" href={url}>
            <Play size={18} />
            <span>{t('tryIt')}</span>
          </a>
        </div>
      </div>
      {cautions(url).map((caution) => (
        <p key={caution} className="share-note">
          {caution}
        </p>
      ))}
      <GameDialog
        open={projecting}
        title={name}
        className="share-projected"
        onClose={() => setProjecting(false)}
      >
        {code}
      </GameDialog>
    </>
  );
}
