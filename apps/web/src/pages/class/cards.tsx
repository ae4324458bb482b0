import { GameDialog } from '@parlour/games/kit';
import { Button, QrCode } from '@parlour/ui';
import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { cardAsText } from '../../features/class/card.ts';
import type { PupilRecord } from '../../features/class/records.ts';
import { NeedsServer, useServerStatus } from '../../features/logs/server-status.tsx';
import { sharedAddress } from '../../features/logs/site.ts';
import { Printed } from '../../shell/printed.tsx';
import { caseOf, portalText } from '../../shell/text.ts';
import type { OpenClass } from './use-class.ts';

const t = portalText('class');

interface PupilCardProps {
  readonly pupil: PupilRecord;
  readonly code: string;
  readonly url: string;
}

function PupilCard({ pupil: { name, number, secret }, code, url }: PupilCardProps): ReactNode {
  const link = `${url}#card=${cardAsText({ code, number, secret })}`;
  const modules = useMemo(() => encode(link, { border: 0 }).data, [link]);
  const fields = [
    [t('classCode'), code],
    [t('number'), number],
    [t('secret'), secret],
  ];
  return (
    <div className="class-card" data-card={link}>
      <strong dir="auto" translate="no">
        {name}
      </strong>
      <dl>
        {fields.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd translate="no">{value}</dd>
          </div>
        ))}
      </dl>
      <QrCode modules={modules} labels={{ code: t('qrOf', { name }) }} />
      <p translate="no">{url.replace(/^https:\/\//, '')}</p>
    </div>
  );
}

interface CardsProps {
  readonly open: OpenClass;
  readonly pupils: readonly PupilRecord[];
  readonly onClose: () => void;
}

/** Cards to print and cut out. It first says how far their address reaches. */
export function Cards({ open: { key }, pupils, onClose }: CardsProps): ReactNode {
  const status = useServerStatus();
  const address = typeof status === 'object' ? sharedAddress(status, 'pupil/') : undefined;
  const cards =
    address && key
      ? pupils.map((pupil) => (
          <PupilCard key={pupil.id} pupil={pupil} code={key.code} url={address.url} />
        ))
      : [];
  const actions = (
    <Button variant="primary" disabled={cards.length === 0} onClick={() => print()}>
      {t('print')}
    </Button>
  );
  return (
    <>
      <GameDialog
        open
        title={t('cards', { count: pupils.length })}
        className="class-dialog"
        actions={actions}
        onClose={onClose}
      >
        <div className="stack">
          <NeedsServer status={status} />
          {address && address.reach !== 'anywhere' && (
            <p className="class-problem">{t('reach', { reach: caseOf(address.reach) })}</p>
          )}
          {cards[0]}
          <p className="class-note">{t('cardsNote')}</p>
        </div>
      </GameDialog>
      <Printed className="class-cards">
        <div>{cards}</div>
      </Printed>
    </>
  );
}
