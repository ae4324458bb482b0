import { useEffect, useState, type ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';
import { readRoom, savedRooms, writeRoom } from '../../storage/room.ts';
import { keepReports, reportPrefix } from './reports.ts';
import { connectHere, isGone } from './seat.ts';

const t = portalText('rooms');

/** Each takes a connection. Any other room is asked when its report is opened. */
const MAX_ROOMS = 4;

function useCatchUp(code: string): string {
  const [state, setState] = useState('connecting');
  useEffect(() => {
    const saved = readRoom('host', code);
    if (!saved) return;
    const connection = connectHere(code, saved.token);
    const stop = keepReports(code, connection);
    const unsubscribe = connection.subscribe(({ view, status, denial }) => {
      if (isGone(denial)) writeRoom('host', code, { ...saved, isUnderWay: false, isGone: true });
      const isOver = isGone(denial) || view?.phase === 'ended';
      setState(isOver ? 'over' : status);
    });
    return () => {
      stop();
      unsubscribe();
      connection.close();
    };
  }, [code]);
  return state;
}

function Room({ code, isShown }: { readonly code: string; readonly isShown: boolean }): ReactNode {
  const state = useCatchUp(code);
  if (!isShown || state === 'over') return null;
  return (
    <p className="soft" role="status">
      {state === 'online' ? t('reportIsLive', { code }) : t('reportIsBehind', { code })}
    </p>
  );
}

/** Brings the reports of this device's rooms up to date, and says how the one on show stands. */
export function CatchUp({ reportId }: { readonly reportId: string | null }): ReactNode {
  const [rooms] = useState(() => savedRooms('host').filter((room) => !room.isGone));
  const shown = rooms.filter(({ code }) => reportId?.startsWith(reportPrefix(code)));
  const asked = reportId ? shown : rooms.filter(({ isUnderWay }) => isUnderWay).slice(0, MAX_ROOMS);
  return asked.map(({ code }) => <Room key={code} code={code} isShown={reportId !== null} />);
}
