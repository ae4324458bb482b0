import { GameDialog, useLoaded } from '@parlour/games/kit';
import { Button, QrCode } from '@parlour/ui';
import '@parlour/ui/styles/qr-code.css';
import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { download } from '../../platform/sharing.ts';
import { ProgressBar } from '../../shell/progress-bar.tsx';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';
import { readLink } from '../../storage/link.ts';
import { HostKeyField } from '../logs/server-status.tsx';
import { serverStatus, sharedAddress } from '../logs/site.ts';
import type { Problem } from './incoming.ts';
import { spacedKey } from './key.ts';
import { prepareToLink, problemText } from './linking.ts';
import './sync.css';

const t = portalText('sync');

interface Invite extends ReturnType<typeof sharedAddress> {
  readonly key: string;
}

async function prepare(): Promise<Invite | Problem> {
  const status = await serverStatus();
  if (typeof status === 'string') return { reason: status };
  const problem = await prepareToLink();
  const key = readLink()?.key;
  if (problem || !key) return problem ?? { reason: 'unsaved' };
  return { ...sharedAddress(status, 'link/'), key };
}

function Ways({ invite }: { readonly invite: Invite }): ReactNode {
  const { url, reach } = invite;
  const key = spacedKey(invite.key);
  // What follows the "#" is sent to no server.
  const link = `${url}#key=${key}`;
  const modules = useMemo(() => encode(link, { border: 0, boostEcc: true }).data, [link]);
  const save = (): void =>
    download('parlour-key.txt', 'text/plain', `${t('keyFile')}\n\n${key}\n${link}\n`);
  return (
    <div className="sync-ways" data-device-link={link}>
      <p>{reach === 'this-computer' ? t('open') : t('scan')}</p>
      {reach !== 'this-computer' && <QrCode modules={modules} labels={{ code: t('qrCode') }} />}
      {reach !== 'anywhere' && (
        <p className="soft">{reach === 'this-computer' ? t('onlyHere') : t('onlyAtHome')}</p>
      )}
      <p>{t.rich('type', { address: url, b: (words) => <b translate="no">{words}</b> })}</p>
      <p className="sync-key" translate="no">
        {key}
      </p>
      <div className="sync-buttons">
        <ShareButton copyOnly url={link}>
          {t('copyLink')}
        </ShareButton>
        <Button onClick={save}>
          <Download size={18} />
          {t('saveKey')}
        </Button>
      </div>
      <p className="soft">{t('keepKey')}</p>
    </div>
  );
}

/** The QR code, link and key by which another device joins this one. */
export function Invitation({ onClose }: { readonly onClose: () => void }): ReactNode {
  // A new function is a new try.
  const [load, setLoad] = useState(() => prepare);
  const loaded = useLoaded(load);
  const problem = typeof loaded === 'object' && 'reason' in loaded ? loaded : undefined;
  return (
    <GameDialog open title={t('inviteTitle')} onClose={onClose}>
      <div aria-live="polite">
        {!loaded && <p>{t('preparing')}</p>}
        {problem && (
          <p>{problem.reason === 'static-site' ? t('staticSite') : problemText(problem)}</p>
        )}
      </div>
      {!loaded && <ProgressBar />}
      {problem && !['static-site', 'deleted', 'no-log'].includes(problem.reason) && (
        <div className="sync-ways">
          {problem.reason === 'host-key' && <HostKeyField />}
          <Button onClick={() => setLoad(() => () => prepare())}>{t('tryAgain')}</Button>
        </div>
      )}
      {typeof loaded === 'object' && 'key' in loaded && <Ways invite={loaded} />}
    </GameDialog>
  );
}
