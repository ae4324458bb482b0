import { QrCode } from '@parlour/ui';
import '@parlour/ui/styles/qr-code.css';
import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { AddressChoice, LetPhonesJoin } from '../../features/logs/network.tsx';
import { joinAddress, useStatus } from '../../features/rooms/gate.tsx';
import { bareAddress, Tiles } from '../../features/rooms/scene.tsx';
import { useRoom } from '../../features/rooms/visit.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

function useJoinLink(): string {
  return `${joinAddress(useStatus()).url}?code=${useRoom().visit.code}`;
}

export function InviteButton(): ReactNode {
  const { code } = useRoom().visit;
  return (
    <ShareButton text={t('inviteText', { code })} url={useJoinLink()}>
      {t('invite')}
    </ShareButton>
  );
}

/** How to get in: the address, the code and a QR code, to be read from across a room. */
export function Invitation(): ReactNode {
  const { code, saved } = useRoom().visit;
  const status = useStatus();
  const { url, isReachable } = joinAddress(status);
  const link = useJoinLink();
  const modules = useMemo(() => encode(link, { border: 0, boostEcc: true }).data, [link]);
  const commands = { code: (text: ReactNode) => <code translate="no">{text}</code> };
  return (
    <div className="room-invitation">
      <div className="room-invitation-text">
        {saved().isLesson && <p>{t('joinByCard')}</p>}
        <p className="room-kicker">{t('goTo')}</p>
        <p className="room-address" translate="no">
          {bareAddress(url)}
        </p>
        <p className="room-kicker">{t('andEnter')}</p>
        <p data-room-code={code}>
          <Tiles text={code} />
        </p>
      </div>
      {isReachable && <QrCode modules={modules} labels={{ code: t('qrCode', { code }) }} />}
      {isReachable && status && <AddressChoice status={status} />}
      {!isReachable && status && (
        <div className="room-unreachable">
          <strong>{t('onlyThisComputer')}</strong>
          {status.localOnly ? (
            <LetPhonesJoin status={status} />
          ) : (
            <p>{t.rich('joinANetwork', commands)}</p>
          )}
        </div>
      )}
    </div>
  );
}
