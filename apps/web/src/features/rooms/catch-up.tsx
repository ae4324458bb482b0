import { useEffect, useState, type ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';
import { readRoom, savedRooms, writeRoom } from '../../storage/room.ts';
import { keepReports, reportPrefix } from './reports.ts';
import { connectHere, isGone } from './seat.ts';

const t = portalText('rooms');

/** Each takes a connection. Any other room is asked when its report is opened. */
const MAX_ROOMS = 4;

interface HostedRoom {
  readonly code: string;
  readonly token: string;
}

function useCatchUp({ code, token }: HostedRoom): string {
  const [state, setState] = useState('connecting');
  useEffect(() => {
    const connection = connectHere(code, token);
    const stop = keepReports(code, connection);
    const unsubscribe = connection.subscribe(({ view, status, denial }) => {
      const saved = isGone(denial) && readRoom('host', code);
      if (saved) writeRoom('host', code, { ...saved, isUnderWay: false, isGone: true });
      const isOver = isGone(denial) || view?.phase === 'ended';
      setState(isOver ? 'over' : status);
    });
    return () => {
      stop();
      unsubscribe();
      connection.close();
    };
  }, [code, token]);
  return state;
}

function Room({ code, token, isShown }: HostedRoom & { readonly isShown: boolean }): ReactNode {
  const state = useCatchUp({ code, token });
  if (!isShown || state === 'over') return null;
  return (
    <p className="soft" role="status">
      {state === 'online' ? t('reportIsLive', { code }) : t('reportIsBehind', { code })}
    </p>
  );
}

interface CatchUpProps {
  readonly reportId: string | null;
  /** Rooms to ask before any others. A linked device may have opened them. */
  readonly first?: readonly HostedRoom[];
}

/** Brings the reports of this device's rooms up to date, and says how the one on show stands. */
export function CatchUp({ reportId, first = [] }: CatchUpProps): ReactNode {
  const [rooms] = useState(() => savedRooms('host').filter((room) => !room.isGone));
  const shown = rooms.filter(({ code }) => reportId?.startsWith(reportPrefix(code)));
  const others = rooms.filter(
    ({ code, isUnderWay }) => isUnderWay && !first.some((room) => room.code === code),
  );
  const asked = reportId ? shown : [...first, ...others].slice(0, MAX_ROOMS);
  return asked.map(({ code, token }) => (
    <Room key={code} code={code} token={token} isShown={reportId !== null} />
  ));
}
